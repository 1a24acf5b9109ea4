#pragma once

#include "engine/core/pixel_buffer.h"

#include <vector>

// The scopes of video grading. All read sRGB codes in the screen8 format, and draw at any size.

namespace calotype {

/// BT.709's colour differences, each from -0.5 to 0.5.
struct CbCr {
    double cb = 0;
    double cr = 0;
};

/// Of encoded values from 0 to 1.
CbCr cbCrOf(double red, double green, double blue);

/// Skin of any shade lies near this angle, counted from +Cb towards +Cr.
inline constexpr double skinToneDegrees = 123;

/// How many of the picture's pixels fall on each point of a scope. An even spread gives 1 everywhere.
struct Density {
    Size size;
    std::vector<float> values = std::vector<float>(size.area());

    float& at(int x, int y) { return values[static_cast<std::size_t>(y) * size.width + x]; }
    float at(int x, int y) const { return values[static_cast<std::size_t>(y) * size.width + x]; }
};

enum class Signal { Luma, Red, Green, Blue };

/// Columns follow the picture's. The top row is white, and the bottom one black.
Density waveformOf(const PixelBuffer& picture, Signal signal, Size size);

/// A square with grey in its middle, Cb to the right and Cr upwards. `reach` is the chroma at its edges.
Density vectorscopeOf(const PixelBuffer& picture, int side, double reach);

/// As light on black, in the screen8 format. The gain is fixed, so that a trace does not pump during a drag.
PixelBuffer drawWaveform(const PixelBuffer& picture, Signal signal, Size size);
PixelBuffer drawVectorscope(const PixelBuffer& picture, int side, double reach);

} // namespace calotype
