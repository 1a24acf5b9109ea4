#pragma once

#include <span>
#include <string_view>

namespace calotype {

/// The text of every file in resources/presets, in the order of their names.
std::span<const std::string_view> builtinPresets();

} // namespace calotype
