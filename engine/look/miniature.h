#pragma once

#include "engine/core/rect.h"

#include <array>
#include <vector>

namespace calotype {

/// A small picture in linear Rec. 2020, to take measurements from.
struct Miniature {
    using Light = std::array<float, 3>;

    Size size;
    std::vector<Light> pixels; ///< Row after row.

    const Light& at(int x, int y) const { return pixels[y * size.width + x]; }
};

inline float luminanceOf(const Miniature::Light& light) {
    return 0.2627f * light[0] + 0.678f * light[1] + 0.0593f * light[2];
}

} // namespace calotype
