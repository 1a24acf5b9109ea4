#pragma once

#include "engine/graph/graph.h"

namespace calotype {

/// Counting the picture itself. Each level is half the last, rounded down, and the last is one pixel.
int mipLevelCount(Size size);

/// Averages the image's frame down to half its size. With an odd length, every pixel still counts equally.
Image halve(Graph& graph, const Image& in);

struct MipLevel {
    Image image;
    Matrix3 fromSensor; ///< Maps full-size positions to the level's.
};

/// A level of the photo's chain, over its linear `source`. From level 1 on, a mosaic is binned to RGB.
MipLevel mipLevel(Graph& graph, const Image& source, const Photo& photo, int level, bool cached = true);

} // namespace calotype
