#pragma once

#include "kernels/params/relight.h"

#include <cmath>

namespace calotype {

/// Rises smoothly to `height` between two levels, which are in stops above middle grey.
inline kernels::Ramp rampBetween(double from, double to, double height) {
    return {.slope = static_cast<float>(1 / (to - from)),
            .offset = static_cast<float>((from + std::log2(0.18)) / (from - to)),
            .height = static_cast<float>(height)};
}

} // namespace calotype
