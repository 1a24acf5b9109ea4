#pragma once

#include "tests/support/rendering.h"

namespace calotype::test {

/// Shaded tiles in linear sRGB, from deep shadow to near white. A third are grey, and the others of any hue.
Picture tiledScene(Size size = {384, 256}, int seed = 1);

/// In linear sRGB.
Picture developed(const std::shared_ptr<const Photo>& photo, const Edit& edit);

double meanDeltaE(const Picture& first, const Picture& second);

} // namespace calotype::test
