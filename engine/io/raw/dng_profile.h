#pragma once

#include "engine/color/camera_profile.h"
#include "engine/io/raw/tiff_directory.h"

namespace calotype {

/// From the first directory of a DNG or a DCP. Throws FileError.
CameraProfile cameraProfileIn(const TiffDirectory& tags);

} // namespace calotype
