#pragma once

#include "engine/color/output_space.h"
#include "engine/graph/graph.h"

namespace calotype {

/// From linear values in the proof's primaries to the light that its device would give.
Image seenInProof(Graph& graph, const Image& linear, const Proof& proof);

/// Paints `shown` where the device cannot give the colour that `picture` has.
Image markGamut(Graph& graph, const Image& shown, const Image& picture, const Proof& proof);

} // namespace calotype
