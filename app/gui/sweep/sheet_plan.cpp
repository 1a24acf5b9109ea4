#include "app/gui/sweep/sheet_plan.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/sweep/axis_row.h"
#include "engine/lab/stages.h"
#include "engine/lab/sweep_scoring.h"

namespace calotype::gui {

std::vector<ContactSheet::Cell> SheetPlan::cells() const {
    std::vector<ContactSheet::Cell> all(shape.count);
    for (int cell = 0; cell < shape.count; ++cell) {
        const std::vector<Value> values = cellValues(sweep.axes, cell);
        QStringList parts;
        bool current = true;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const SweepAxis& axis = sweep.axes[i];
            parts << sweptValueLabel(*axis.param, values[i]);
            current &= *sweep.edit.find(axis.instance)->values.find(keyOf(*axis.param)) == values[i];
        }
        all[cell] = {parts.join(" · "), current};
    }
    return all;
}

SheetPlan planSheet(const Editor& editor, const Canvas& canvas, const ContactSheet& sheet,
                    const std::vector<SweepAxis>& axes, const SweepReference& reference) {
    const Registry& registry = editor.registry();
    const Document& document = *editor.document();
    const RenderRequest& viewed = canvas.request();
    const Size whole =
        geometryOf(registry, {.photo = document.photo(), .edit = document.edit()}).resultSize();
    Rect area = scaledArea(*viewed.region, geometryOf(registry, viewed).resultSize(), whole);
    const bool crops = canvas.view().zoom >= 1.0;
    const ContactSheet::Shape shape{.count = cellCount(axes),
                                    .columns = axes.size() == 2 ? static_cast<int>(axes[0].values.size()) : 0,
                                    .picture = crops ? std::nullopt : std::optional(area.size()),
                                    .scored = reference.isSet()};
    Size room = sheet.roomFor(shape);
    const int magnification = crops ? qRound(*canvas.view().zoom) : 1;
    if (crops) {
        room = {std::clamp(room.width / magnification, 1, area.width),
                std::clamp(room.height / magnification, 1, area.height)};
        area = Rect::of(room).moved(area.x + (area.width - room.width) / 2,
                                    area.y + (area.height - room.height) / 2);
    }
    return {.sweep = {.photo = document.photo(),
                      .edit = editUpTo(registry, document.edit(), editor.alone()),
                      .axes = axes,
                      .area = area,
                      .cellSize = room,
                      .space = viewed.space,
                      .format = screen8,
                      .draftsFirst = true},
            .reference = reference,
            .shape = shape,
            .magnification = magnification};
}

} // namespace calotype::gui
