#pragma once

#include "engine/color/output_space.h"
#include "engine/graph/graph.h"

namespace calotype {

/// From linear values to codes.
Image encodeWithCurve(Graph& graph, const Image& in, const PowerCurve& curve);
Image decodeWithCurve(Graph& graph, const Image& in, const PowerCurve& curve);

} // namespace calotype
