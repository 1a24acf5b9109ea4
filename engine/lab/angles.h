#pragma once

#include "engine/render/request.h"

#include <optional>

// A picture of angles cannot be compared as it is: 0 and 1 are the same, and where there is no magnitude
// rounding decides. Nor can it be scaled first.

namespace calotype {

/// The edit that gives the magnitudes, if this one's result is angles.
std::optional<Edit> magnitudeEdit(const Registry& registry, Edit edit);

/// The same part of the picture, not scaled down.
RenderRequest atFullSize(const Registry& registry, RenderRequest request);

/// Colours around grey that stand for the angles, as far from it as the magnitudes say, averaged down to
/// `size`.
PixelBuffer anglesAsColors(const PixelBuffer& angles, const PixelBuffer& magnitudes, Size size);

} // namespace calotype
