#pragma once

#include "engine/core/photo.h"

namespace calotype {

/// Noise whose variance grows with the light: Poisson plus Gaussian. Light is 1 at white. For a mosaic this
/// is the noise of a site before white balance; for other photos, that of a channel.
struct NoiseModel {
    double shot = 0;  ///< The deviation that the light's own noise has at white.
    double read = 0;  ///< The deviation at black.
    double color = 1; ///< The noise of chroma, over what it would be if the channels were independent.

    double varianceAt(double light) const { return shot * shot * light + read * read; }
};

/// From the flattest parts of a sparse sample, in a few milliseconds; the last few photos are remembered.
/// A photo that is too small to tell has no noise.
NoiseModel noiseModelOf(const Photo& photo);

} // namespace calotype
