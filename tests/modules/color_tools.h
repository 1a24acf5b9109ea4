#pragma once

#include "engine/color/standard_space.h"
#include "tests/modules/helpers.h"
#include "tests/reference/perceived.h"

#include <cstdint>

namespace calotype::test {

/// Linear sRGB from 0xRRGGBB.
inline Vector3 swatch(std::uint32_t codes) {
    return {srgbLight((codes >> 16) / 255.0), srgbLight((codes >> 8 & 255) / 255.0),
            srgbLight((codes & 255) / 255.0)};
}

inline Perceived seen(const Vector3& linearSrgb) {
    return Perceived::of(srgbSpace().workingFromLinear() * linearSrgb);
}

inline Vector3 linearSrgbOf(const Perceived& color) {
    return srgbSpace().workingFromLinear().inverse() * color.rgb();
}

inline Picture pictureAfter(std::string_view id, const Values& values, const Picture& scene) {
    return render(with(neutralRequest(photoOf(scene)), id, values));
}

/// From black to white, in even steps of sRGB codes.
inline Picture greyRamp() {
    return Picture({256, 1}, 3).withValues([](int x, int, int) { return srgbLight(x / 255.0); });
}

} // namespace calotype::test
