#pragma once

#include "engine/core/rect.h"
#include "engine/lens/lens_profile.h"

#include <memory>
#include <string_view>

namespace calotype {

/// The WarpRectilinear and FixVignetteRadial opcodes of a DNG's OpcodeList3, or null if it has neither.
/// `picture` lies within the active area, which is of the size `active`. Throws Error for opcodes that are
/// damaged, or that are not about the middle of the picture.
std::shared_ptr<const LensProfile> lensOfOpcodes(std::string_view list, Size active, Rect picture);

} // namespace calotype
