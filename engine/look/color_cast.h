#pragma once

#include "engine/core/matrix.h"
#include "engine/look/miniature.h"

namespace calotype {

/// What grey probably looks like in the picture, at any brightness. It stays near (1, 1, 1) unless many
/// bright things share a colour that daylight or a lamp could have, so a forest or a red door changes
/// nothing.
Vector3 colorCastOf(const Miniature& picture);

} // namespace calotype
