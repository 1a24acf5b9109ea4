#pragma once

#include "engine/core/pixel_buffer.h"

#include <cstdint>
#include <string>
#include <string_view>

// A small font of strokes, so that sheets look the same everywhere, and need no font to be installed. It has
// the printable characters of ASCII, and draws a box for any other.

namespace calotype {

struct Lettering {
    double size = 12; ///< The height of a capital, in pixels.
    std::uint32_t color = 0xffffff;
    bool bold = false;

    double width(std::string_view text) const;
    /// With its end cut off, if it is wider than `room`.
    std::string elided(std::string text, double room) const;
    /// On `rgb8` pixels. What lies outside them is left out.
    void draw(PixelBuffer& pixels, double left, int baseline, std::string_view text) const;
};

} // namespace calotype
