#pragma once

#include "engine/color/hue_bands.h"
#include "engine/graph/graph.h"

// Changes linear Rec. 2020 light by its hue. Greys stay as they are.

namespace calotype {

/// Turns each band's hue by `degrees`, and changes its chroma by `saturations`, from -1 to 1.
Image mixColors(Graph& graph, const Image& in, const BandValues& degrees, const BandValues& saturations);

enum class MixedInto { Color, Grey };

/// Lightens each band's purest colours by `stops`, and paler ones by less. `scale` is the Context's.
Image mixLight(Graph& graph, const Image& in, const BandValues& stops, MixedInto result, double scale);

} // namespace calotype
