#pragma once

#include "engine/look/alignment.h"

namespace calotype {

/// One spot of the scene, and what the camera made of it.
struct ColorPair {
    Miniature::Light scene;
    Miniature::Light wanted; ///< sRGB codes, from 0 to 1.
    /// Turns a small difference in codes into those in lightness, chroma and hue, as CIEDE2000 weighs them.
    std::array<Miniature::Light, 3> visibility;
    float chroma = 0;        ///< Of `wanted`, in the same measure.
    float squaredRadius = 0; ///< 0 in the middle of the picture, and 1 in its corners.
    float weight = 0;        ///< They add up to 1.
};

/// A pair for each small square that both pictures show. Even squares count most, since they depend least on
/// alignment and sharpening; and rare colours count more than their area, or a sky would outvote a face.
std::vector<ColorPair> colorPairsOf(const Miniature& scene, const Miniature& camera,
                                    const Alignment& alignment);

} // namespace calotype
