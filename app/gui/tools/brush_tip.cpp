#include "app/gui/tools/brush_tip.h"

#include "app/gui/tools/marks.h"

namespace calotype::gui {

namespace {

constexpr Range tipSizes{0.1, 50};

} // namespace

BrushTip::BrushTip(std::vector<Param> params, double size) : params_(std::move(params)) {
    params_.insert(
        std::ranges::find(params_, "feather", keyOf),
        Float{.key = "size",
              .title = QT_TRANSLATE_NOOP("Engine", "Size"),
              .help = QT_TRANSLATE_NOOP(
                  "Engine", "Against the photo's longer side. The wheel changes it too, and so do [ and ]."),
              .unit = "%",
              .initial = size,
              .slider = tipSizes,
              .response = Response::Logarithmic});
    values_ = RecordFormat{.params = params_}.settingsOf({});
}

void BrushTip::set(const Values& changed) {
    values_.merge(changed);
    Q_EMIT this->changed();
}

void BrushTip::grow(int steps) {
    const double size = std::round(values_.number("size") * std::pow(1.15, steps) * 100) / 100;
    set({{"size", std::clamp(size, tipSizes.min, tipSizes.max)}});
}

void BrushTip::soften(int steps) {
    set({{"feather", std::clamp(values_.number("feather") + 10 * steps, 0.0, 100.0)}});
}

bool BrushTip::turnWheel(int notches, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ControlModifier))
        return false;
    if (modifiers.testFlag(Qt::ShiftModifier))
        soften(notches);
    else
        grow(notches);
    return true;
}

void BrushTip::paint(QPainter& painter, const SensorView& view, QPointF at) const {
    const double outer = view.lengthFromStored(radius());
    const double inner = outer * (1 - values_.number("feather") / 100);
    paintOutline(painter, view.ellipse(view.onSensor(at), outer, outer), Emphasis::Plain);
    if (outer - inner > 3 * view.pixel())
        paintOutline(painter, view.ellipse(view.onSensor(at), inner, inner), Emphasis::Faint);
}

QRect BrushTip::extentAt(const SensorView& view, QPointF at) const {
    const double outer = view.lengthFromStored(radius());
    return view.ellipse(view.onSensor(at), outer, outer)
        .boundingRect()
        .toAlignedRect()
        .adjusted(-8, -8, 8, 8);
}

} // namespace calotype::gui
