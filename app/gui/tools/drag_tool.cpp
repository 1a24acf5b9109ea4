#include "app/gui/tools/drag_tool.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/canvas/caption.h"
#include "app/gui/controls/slider_scale.h"
#include "app/gui/editor/editor.h"
#include "app/gui/style/wording.h"
#include "app/gui/tools/pick_tool.h"

#include <algorithm>

namespace calotype::gui {

DragTool::DragTool(Editor& editor, Canvas& canvas, std::string instance)
    : editor_(editor), canvas_(canvas), instance_(std::move(instance)) {}

Qt::CursorShape DragTool::cursorAt(QPointF) const {
    return gesture_ && !gesture_->released ? Qt::SizeVerCursor : Qt::CrossCursor;
}

void DragTool::press(const QMouseEvent& event) {
    editor_.commit();
    gesture_ = std::make_shared<Gesture>(Gesture{.spot = event.position(), .mouseY = event.position().y()});
    const QRectF spot = PickTool::atLeastASpot({event.position(), event.position()});
    canvas_.preview().pick(PickTool::requestFor(editor_, canvas_, spot), instance_,
                           [this, asker = std::weak_ptr(gesture_)](const Values& shares) {
                               if (asker.expired())
                                   return;
                               gesture_->movers = moversFor(shares);
                               follow();
                           });
    canvas_.update();
}

void DragTool::drag(const QMouseEvent& event) {
    const double gearing = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.2 : 1;
    gesture_->rise += gearing * (gesture_->mouseY - event.position().y());
    gesture_->mouseY = event.position().y();
    follow();
}

void DragTool::release(const QMouseEvent&) {
    gesture_->released = true;
    follow();
}

std::vector<DragTool::Mover> DragTool::moversFor(const Values& shares) const {
    const Instance& instance = *editor_.document()->edit().find(instance_);
    std::string_view shownTab = editor_.shownTab(instance_);
    std::vector<Mover> movers;
    for (const Param& each : editor_.registry().find(instance.id)->params) {
        const auto* param = std::get_if<Float>(&each);
        if (!param)
            continue;
        if (shownTab.empty())
            shownTab = param->tab;
        const double share = shares.find(param->key) ? shares.number(param->key) : 0;
        if (share > 0 && (param->tab.empty() || param->tab == shownTab))
            movers.push_back({param, share, instance.values.number(param->key)});
    }
    std::ranges::sort(movers, std::greater(), &Mover::share);
    return movers;
}

Values DragTool::movedValues() const {
    Values values;
    for (const auto& [param, share, start] : *gesture_->movers)
        values.set(param->key,
                   sliderValue(*param, sliderPosition(*param, start) + share * gesture_->rise / fullTravel));
    return values;
}

/// A quick drag may be over before the picker answers, and counts all the same.
void DragTool::follow() {
    canvas_.update();
    if (!gesture_->movers)
        return;
    const bool begun = editor_.document()->edit() != editor_.document()->committedEdit();
    if (!gesture_->movers->empty() && (begun || gesture_->rise != 0))
        editor_.preview(instance_, movedValues());
    if (gesture_->released)
        editor_.commit();
}

void DragTool::paint(QPainter& painter) const {
    if (!gesture_ || gesture_->released)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(gesture_->spot, 7, 7);
    }
    if (!gesture_->movers)
        return;
    const Values values = movedValues();
    QStringList parts;
    for (const Mover& mover : *gesture_->movers)
        parts << tableText(mover.param->title) + ' ' +
                     valueText(*mover.param, values.number(mover.param->key));
    paintCaption(painter, canvas_.pictureRect() & canvas_.rect(), Qt::AlignHCenter | Qt::AlignTop,
                 parts.isEmpty() ? Canvas::tr("No slider changes this spot") : parts.join("  ·  "));
}

} // namespace calotype::gui
