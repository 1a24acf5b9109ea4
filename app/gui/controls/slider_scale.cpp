#include "app/gui/controls/slider_scale.h"

#include "app/gui/style/wording.h"

#include <algorithm>
#include <cmath>

namespace calotype::gui {

namespace {

double exactValueAt(const Float& param, double position) {
    return valueAlong(param.response, param.slider, position);
}

} // namespace

double sliderPosition(const Float& param, double value) {
    return positionAlong(param.response, param.slider, std::clamp(value, param.slider.min, param.slider.max));
}

double sliderValue(const Float& param, double position) {
    return roundedInto(param.slider, exactValueAt(param, std::clamp(position, 0.0, 1.0)), param.decimals);
}

double steppedValue(const Float& param, double value, int steps) {
    const double position = std::min(sliderPosition(param, value), 0.99);
    const double percent = exactValueAt(param, position + 0.01) - exactValueAt(param, position);
    const double exponent = std::max<double>(std::floor(std::log10(percent * 1.01)), -param.decimals);
    // A value typed beyond the slider's end may step back from there.
    const Range reach{std::min(param.slider.min, value), std::max(param.slider.max, value)};
    return roundedInto(reach, value + steps * std::pow(10, exponent), param.decimals);
}

QString valueText(const Float& param, double value) {
    const double shown = roundedInto({-HUGE_VAL, HUGE_VAL}, value, param.decimals);
    QString text = numberText(std::abs(shown), param.decimals);
    if (shown < 0)
        text.prepend(u'−');
    else if (shown > 0 && param.slider.min < 0)
        text.prepend('+');
    const QString unit = tableText(param.unit);
    return unit.isEmpty() || !unit.front().isLetter() ? text + unit : text + ' ' + unit;
}

std::optional<double> typedValue(const Float& param, const QString& text) {
    QString digits = text.trimmed().replace(',', '.').replace(u'−', '-');
    if (const QString unit = tableText(param.unit); digits.endsWith(unit, Qt::CaseInsensitive))
        digits.chop(unit.size());
    bool valid = false;
    const double value = digits.toDouble(&valid);
    if (!valid || !std::isfinite(value))
        return std::nullopt;
    return roundedInto(param.limit.value_or(param.slider), value, param.decimals);
}

} // namespace calotype::gui
