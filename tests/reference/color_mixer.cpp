#include "tests/reference/perceived.h"

#include <numbers>

namespace calotype::test {
namespace {

Picture mixedByHue(const Picture& in, const Values& values, const RenderRequest&) {
    if (std::ranges::all_of(values, [](const auto& entry) { return entry.second == Value(0.0); }))
        return in;
    constexpr double halfDegree = std::numbers::pi / 360;
    return lightenedByHue(in, values, "_luminance", 2.5).mapColors([&](const Vector3& rgb) {
        const Perceived color = Perceived::of(rgb);
        double halfTangent = 0;
        double saturation = 0;
        for (const NamedHue& band : namedHues()) {
            const double weight = band.weightOf(color.hue);
            if (weight == 0)
                continue;
            const double turn = values.number(band.name + "_hue") / 100;
            const double toNeighbour = (turn > 0 ? band.next : band.previous) - band.center;
            halfTangent += weight * std::tan(0.64 * std::abs(turn) * toNeighbour * halfDegree);
            saturation += weight * values.number(band.name + "_saturation") / 100;
        }
        const double purity = purityOf(color);
        const double colored = easedBetween(0.006, 0.026, purity);
        if (saturation > 0)
            saturation /= 1 + 30 * purity * purity;
        return Perceived{color.lightness, color.chroma * (1 + saturation * colored),
                         color.hue + std::atan(halfTangent * colored) / halfDegree}
            .rgb();
    });
}

/// Alike in every band, they would hide a fault in the hue.
const Reference colorMixerReference("color_mixer", mixedByHue,
                                    {.everyday = {{"red_hue", -20.0},
                                                  {"yellow_hue", 40.0},
                                                  {"aqua_hue", -10.0},
                                                  {"purple_hue", 0.0},
                                                  {"orange_saturation", -15.0},
                                                  {"green_saturation", -40.0},
                                                  {"blue_saturation", 30.0},
                                                  {"yellow_luminance", 5.0},
                                                  {"blue_luminance", -35.0},
                                                  {"magenta_luminance", -10.0}}});

} // namespace
} // namespace calotype::test
