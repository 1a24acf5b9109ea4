#pragma once

#include "engine/core/photo.h"

#include <vector>

namespace calotype {

/// A small part of a photo, in linear light. Powers are scaled so that for white noise each is the variance
/// of a sample. Coarse and fine frequencies have independent noise, so one can choose the cells in which the
/// other is measured, with no bias.
struct NoiseCell {
    double light = 0;
    double coarse = 0, fine = 0;
    double chroma = 0; ///< Like `fine`. Not measured in a mosaic.
};

/// From an even grid over the photo, less those that have clipped and so lost their noise.
std::vector<NoiseCell> noiseCellsOf(const Photo& photo);

} // namespace calotype
