#pragma once

#include "engine/core/photo.h"
#include "engine/geometry/crop.h"

#include <functional>

namespace calotype {

/// Gains over a raw that undo the shading and the colour cast of its lens, on a grid of bilinear cells.
struct GainMap {
    /// The layers are the sites of each 2x2, by rows, and then red, green and blue.
    static constexpr int firstColorLayer = 4;

    Size cells;
    Edges span;    ///< Of the grid, in fractions of the picture. Beyond it, the nearest gain holds.
    Table corners; ///< By layer, row and column: each cell's gains at top left, top right, then below.

    /// `gainAt` is asked for each point of the grid, and for each of a mosaic's 2x2 sites or else each
    /// channel. All gains are raised until none is below 1, or what has clipped would no longer seem so.
    static GainMap sampled(Size cells, Edges span, const std::optional<Mosaic>& mosaic,
                           const std::function<double(int layer, int column, int row)>& gainAt);
};

} // namespace calotype
