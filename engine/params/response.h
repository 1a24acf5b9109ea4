#pragma once

#include "engine/params/param.h"

namespace calotype {

/// The value at a position from 0 to 1 of the travel over `range`, and the reverse.
double valueAlong(Response response, Range range, double position);
double positionAlong(Response response, Range range, double value);

/// To so many decimals, within the range, and never -0.
double roundedInto(Range range, double value, int decimals);

/// An Int is a Float without decimals.
Float asFloat(const Int& param);
/// Nothing unless it is a Float or an Int.
std::optional<Float> sliderOf(const Param& param);

} // namespace calotype
