#pragma once

#include "engine/geometry/geometry.h"
#include "engine/graph/graph.h"

namespace calotype {

enum class Interpolation { Linear, Cubic };

/// Resamples through an affine map between positions. Pixels that land on pixels are copied.
Image warp(Graph& graph, const Image& in, const Matrix3& inFromOut, Rect bounds, Interpolation interpolation);

/// The same through any map, with each colour read from its own place.
Image warp(Graph& graph, const Image& in, const PositionMap& inFromOut, Rect bounds,
           Interpolation interpolation);

/// What the map adds to its affine part.
kernels::Bend bendForKernel(const PositionMap& map);

/// Averaging is far cheaper than a filter, and leaves no mark while that still has a factor of 2 to go.
inline bool isWorthHalving(Size from, Size to) {
    return from.width >= 4 * to.width && from.height >= 4 * to.height;
}

/// Scales the image's frame to `size`, with a filter that is as wide as the reduction.
Image resize(Graph& graph, const Image& in, Size size, Scaling scaling = Scaling::CatmullRom);

} // namespace calotype
