#pragma once

#include "engine/graph/graph.h"

// The steps of a Gaussian pyramid, for RGB. `bounds` are those of the result.

namespace calotype {

/// The pixels of the next smaller level that those of `r` are made from.
Rect levelAbove(Rect r);

Image pyramidDown(Graph& graph, const Image& in, Rect bounds);
Image pyramidUp(Graph& graph, const Image& in, Rect bounds);

} // namespace calotype
