#include "tests/reference/perceived.h"

#include <numbers>

namespace calotype::test {
namespace {

Picture scaleChroma(const Picture& in, const Values& values, const RenderRequest&) {
    constexpr double skinHue = 55;
    return in.mapColors([&](const Vector3& rgb) {
        const auto [lightness, chroma, hue] = Perceived::of(rgb);
        const double towardSkin =
            chroma * std::cos((hue - skinHue) * std::numbers::pi / 180) / (chroma + lightness / 200);
        const double skin = std::clamp((towardSkin - 0.7) / 0.2, 0.0, 1.0);
        const double dull = std::max(1 - chroma / lightness / 0.35, 0.0);
        const double gain = (1 + values.number("saturation") / 100) *
                            (1 + values.number("vibrance") / 100 * dull * (1 - 0.6 * skin));
        return Perceived{lightness, chroma * gain, hue}.rgb();
    });
}

const Reference colorReference("color", scaleChroma);

} // namespace
} // namespace calotype::test
