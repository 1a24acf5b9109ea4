#pragma once

#include "engine/core/photo.h"

#include <optional>

namespace calotype {

/// Decodes it at the smallest size that is still `leastLongSide` long, which is far quicker than all of it.
/// Nothing if it is damaged or grey.
std::optional<Photo> decodeCameraJpeg(const CameraJpeg& jpeg, int leastLongSide);

} // namespace calotype
