#pragma once

#include "engine/document/edit.h"
#include "engine/look/color_pairs.h"

namespace calotype {

/// The first instance with keys that may be fitted, or null. Pairs take their scene from its input.
const Instance* firstFitted(const Registry& registry, const Edit& edit);

/// Moves the keys that modules offer, until the edit makes of each pair's scene what the camera made.
/// Nothing if no moderate values do that, as for a preview in black and white or with an effect.
std::optional<Edit> fitColors(const Registry& registry, const Photo& photo, const Edit& start,
                              const std::vector<ColorPair>& pairs);

} // namespace calotype
