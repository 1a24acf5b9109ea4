#pragma once

#include "engine/core/matrix.h"
#include "engine/core/rect.h"

namespace calotype {

/// How a lens moves each colour along the radius: from the ideal picture to the sensor. Radii count from the
/// middle, and are 1 at the corners. Polynomials start with their constant term.
struct LensBend {
    /// What the radius is multiplied by, as a polynomial in it. Beyond 1 it stays the same.
    std::array<double, 7> green{1};
    /// The share by which these lie farther out than green, as polynomials in green's radius on the sensor.
    Vector3 red{}, blue{};

    double factor(double radius, int channel = 1) const;
    /// The ideal radius that green has on the sensor's `radius`.
    double idealRadius(double radius) const;
    /// Scaled so that the ideal picture shows as much as it can without an empty edge or a fold.
    LensBend filling(Size picture) const;

    bool operator==(const LensBend&) const = default;
};

} // namespace calotype
