#pragma once

#include <string_view>

namespace calotype {

/// The path that stands for standard input or output.
inline constexpr std::string_view standardStream = "-";

/// A pipe's usual 64 KB would make each frame take dozens of turns. Does nothing to other files.
void widenPipe(int descriptor);

} // namespace calotype
