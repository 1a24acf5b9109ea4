#include "engine/color/colorimetry.h"
#include "tests/reference/perceived.h"

namespace calotype::test {
namespace {

/// The change of lightness, a and b.
Vector3 wheelShift(const Values& values, const std::string& wheel) {
    // HSV at half saturation.
    const auto channel = [sixths = values.number(wheel + "_hue") / 60](double offset) {
        const double k = std::fmod(offset + sixths, 6);
        return srgbLight(1 - 0.5 * std::clamp(std::min(k, 4 - k), 0.0, 1.0));
    };
    const Vector3 rgb = workingPrimaries.xyzFromRgb().inverse() * srgbPrimaries.xyzFromRgb() *
                        Vector3{channel(5), channel(3), channel(1)};
    return Perceived{0.1 * values.number(wheel + "_luminance") / 100,
                     0.18 * values.number(wheel + "_saturation") / 100, Perceived::of(rgb).hue}
        .lab();
}

Picture gradedByWheels(const Picture& in, const Values& values, const RenderRequest&) {
    const std::array shifts{wheelShift(values, "shadows"), wheelShift(values, "midtones"),
                            wheelShift(values, "highlights"), wheelShift(values, "global")};
    if (shifts == decltype(shifts){})
        return in;
    const double reach = 0.15 + 0.2 * values.number("blending") / 100;
    const double balance = 0.2 * values.number("balance") / 100;
    const double gain = std::cbrt(std::exp2(values.number("global_luminance") / 100));

    return in.mapColors([&](const Vector3& rgb) {
        const auto [lightness, a, b] = Perceived::of(rgb).lab();
        const double shadows = 1 - easedBetween(0.45 - reach, 0.45 + reach, lightness + balance);
        const double highlights = easedBetween(0.74 - reach, 0.74 + reach, lightness + balance);
        const auto blended = [&](int axis) {
            return shadows * shifts[0][axis] + (1 - shadows - highlights) * shifts[1][axis] +
                   highlights * shifts[2][axis];
        };
        double lit = lightness - Perceived::black;
        lit = gain * lit * (1 + blended(0) / (lit + 0.12));
        const double scale = (Perceived::black + lit) / lightness;
        const double tint = lit / (lit + 0.3);
        return Perceived::ofLab({lightness * scale, a * scale + tint * (blended(1) + shifts[3][1]),
                                 b * scale + tint * (blended(2) + shifts[3][2])})
            .rgb();
    });
}

const Reference colorGradingReference("color_grading", gradedByWheels,
                                      {.everyday = {{"shadows_hue", 215.0},
                                                    {"shadows_saturation", 30.0},
                                                    {"shadows_luminance", -20.0},
                                                    {"midtones_hue", 325.0},
                                                    {"highlights_hue", 45.0},
                                                    {"highlights_luminance", 5.0},
                                                    {"global_hue", 130.0},
                                                    {"global_saturation", 5.0}}});

} // namespace
} // namespace calotype::test
