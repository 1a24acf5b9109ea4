#pragma once

#include "engine/core/pixel_buffer.h"

#include <string>

namespace calotype {

// lab/sheet_font.h has a Lettering too.
inline namespace typeset {

/// Two grey pictures of one size.
struct Lettering {
    PixelBuffer ink;
    PixelBuffer shadow;
};

} // namespace typeset

/// Sets plain text in any script, with letters `height` pixels high, or smaller if it would not fit the room.
/// Throws Error.
Lettering letter(const std::string& text, double height, Size room);

} // namespace calotype
