#pragma once

#include "engine/params/response.h"

#include <QString>

#include <optional>

namespace calotype::gui {

/// Where a value lies along the slider, from 0 to 1.
double sliderPosition(const Float& param, double value);
double sliderValue(const Float& param, double position);

/// The value after so many presses of an arrow key, each a round number near 1% of the travel.
double steppedValue(const Float& param, double value, int steps);

/// Such as "+0.70 EV".
QString valueText(const Float& param, double value);

/// Takes a decimal point or comma, ignores a unit, and keeps to the hard limit.
std::optional<double> typedValue(const Float& param, const QString& text);

} // namespace calotype::gui
