#pragma once

#include "engine/core/matrix.h"

namespace calotype {

/// CIELAB.
struct LabColor {
    double lightness = 0;
    double a = 0;
    double b = 0;
};

/// From linear sRGB, with D65 as white.
LabColor labFromLinearSrgb(const Vector3& rgb);

/// CIEDE2000, after Sharma, Wu and Dalal (2005), with all three weights at 1.
double deltaE2000(const LabColor& first, const LabColor& second);

} // namespace calotype
