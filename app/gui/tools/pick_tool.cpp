#include "app/gui/tools/pick_tool.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"

#include <QtMath>

namespace calotype::gui {

PickTool::PickTool(Editor& editor, Canvas& canvas, std::string instance)
    : editor_(editor), canvas_(canvas), instance_(std::move(instance)) {}

RenderRequest PickTool::requestFor(const Editor& editor, const Canvas& canvas, std::optional<QRectF> area) {
    RenderRequest request{.photo = editor.document()->photo(),
                          .edit = editor.document()->edit(),
                          .space = canvas.request().space};
    if (area) {
        const Size size = geometryOf(editor.registry(), request).resultSize();
        const QPointF from = canvas.fractionAt(area->topLeft());
        const QPointF to = canvas.fractionAt(area->bottomRight());
        request.region = Rect::between(qFloor(from.x() * size.width), qFloor(from.y() * size.height),
                                       qCeil(to.x() * size.width), qCeil(to.y() * size.height));
    }
    return request;
}

QRectF PickTool::atLeastASpot(QRectF box) {
    constexpr QPointF reach(3, 3);
    return box.united({box.center() - reach, box.center() + reach});
}

void PickTool::pick(std::optional<QRectF> area) {
    // The answer may come after this tool is gone. A failed pick gives none, and the user tries again.
    canvas_.preview().pick(requestFor(editor_, canvas_, area), instance_,
                           [&editor = editor_, tool = Tool{Tool::Kind::Picker, instance_},
                            byHand = area.has_value()](const Values& values) {
                               editor.set(tool.instance, values);
                               if (byHand && editor.tool() == tool)
                                   editor.setTool({});
                           });
}

void PickTool::paint(QPainter& painter) const {
    if (!box_)
        return;
    painter.setPen(QPen(QColor(0, 0, 0, 140), 3));
    painter.drawRect(box_->normalized());
    painter.setPen(Qt::white);
    painter.drawRect(box_->normalized());
}

void PickTool::press(const QMouseEvent& event) {
    box_ = QRectF(event.position(), event.position());
}

void PickTool::drag(const QMouseEvent& event) {
    box_->setBottomRight(event.position());
    canvas_.update();
}

void PickTool::release(const QMouseEvent&) {
    pick(atLeastASpot(std::exchange(box_, std::nullopt)->normalized()));
    canvas_.update();
}

} // namespace calotype::gui
