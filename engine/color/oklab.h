#pragma once

#include "engine/core/matrix.h"

namespace calotype {

/// The hue of linear Rec. 2020 light in Oklab, in degrees from 0 to 360, as kernels/math/oklab.h finds it.
double oklabHueOf(const Vector3& light);

} // namespace calotype
