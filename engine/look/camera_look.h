#pragma once

#include "engine/document/edit.h"

namespace calotype {

/// The `standard` edit, with tone and colour fitted to the JPEG in the photo's file; or unchanged, if there
/// is none that can be matched. The last few answers are remembered. See docs/default-look.md.
Edit fittedToCamera(const Registry& registry, const Photo& photo, const Edit& standard);

} // namespace calotype
