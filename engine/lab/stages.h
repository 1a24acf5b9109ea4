#pragma once

#include "engine/document/edit.h"

#include <string_view>

namespace calotype {

/// The edit that shows an instance's output alone: all later ones are off, but for those that make it a
/// picture at all, and those that frame it.
Edit editUpTo(const Registry& registry, Edit edit, std::string_view instance);

/// With the modules off that scale the finished picture.
Edit editAtFullSize(const Registry& registry, Edit edit);

} // namespace calotype
