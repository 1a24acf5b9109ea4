#pragma once

// Shared by the tools that give each pixel a gain of its own.

#include "tests/reference/reference.h"

namespace calotype::test {

inline double luminanceOfRec2020(const Vector3& rgb) {
    return 0.2627 * rgb[0] + 0.678 * rgb[1] + 0.0593 * rgb[2];
}

inline Picture lightLevelsOf(const Picture& in) {
    return Picture(in.size(), 1).withValues([&](int x, int y, int) { return lightLevelOf(in.rgb(x, y)); });
}

/// The level of a pixel's surroundings, in stops above middle grey.
inline double surroundingStops(const Vector3& rgb, double pull) {
    return std::log2((std::max(luminanceOfRec2020(rgb), 0.0) + 1.0 / 256) / 0.18) + pull;
}

inline double smoothRamp(double from, double to, double at) {
    const double t = std::clamp((at - from) / (to - from), 0.0, 1.0);
    return 3 * t * t - 2 * t * t * t;
}

/// Without a tone map, the gain is that which multiplies the odds of a measure of the pixel.
inline Vector3 relitBy(double stops, const Vector3& rgb, bool toneMapped) {
    const double measure = stops > 0 ? std::clamp(std::ranges::max(rgb), 0.0, 1.0)
                                     : 0.8 * std::clamp(luminanceOfRec2020(rgb), 0.0, 1.0);
    const double gain = toneMapped ? std::pow(2, stops) : 1 / std::lerp(std::pow(2, -stops), 1.0, measure);
    return {rgb[0] * gain, rgb[1] * gain, rgb[2] * gain};
}

} // namespace calotype::test
