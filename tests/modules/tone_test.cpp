#include "engine/color/colorimetry.h"
#include "engine/params/spline.h"
#include "tests/modules/helpers.h"

#include <cmath>

namespace calotype::test {
namespace {

TEST(Exposure, EachStopDoublesTheLight) {
    EXPECT_TRUE(isNear(colorAfter("exposure", {{"ev", 2.0}}, {0.1, 0.2, 3}), {0.4, 0.8, 12}, 1e-5));
}

TEST(ToneMap, KeepsBlackAndMiddleGreyAndEndsAtWhite) {
    for (const double contrast : {0.8, 1.5, 2.5}) {
        const Values values{{"contrast", contrast}, {"white_ev", 5.0}};
        EXPECT_TRUE(isNear(colorAfter("tone_map", values, {0, 0, 0}), {0, 0, 0}, 1e-6));
        EXPECT_TRUE(isNear(colorAfter("tone_map", values, {0.18, 0.18, 0.18}), {0.18, 0.18, 0.18}, 1e-5));
        EXPECT_TRUE(isNear(colorAfter("tone_map", values, {5.76, 5.76, 5.76}), {1, 1, 1}, 1e-5));
    }
}

TEST(ToneMap, KeepsTheHueOfASunsetAtEveryBrightness) {
    const Vector3 orange{1, 0.35, 0.05};
    const auto hueOf = [](const Vector3& rgb) {
        return (rgb[1] - rgb[2]) / (rgb[0] - rgb[2]);
    };
    double brightness = 0;
    for (int stop = -5; stop <= 3; ++stop) {
        const Vector3 mapped = colorAfter("tone_map", {},
                                          Matrix3::diagonal(orange) *
                                              Vector3{std::exp2(stop), std::exp2(stop), std::exp2(stop)});
        EXPECT_NEAR(hueOf(mapped), hueOf(orange), 1e-3) << stop;
        const double luminance = (srgbPrimaries.xyzFromRgb() * mapped)[1];
        EXPECT_GT(luminance, brightness) << stop;
        brightness = luminance;
    }
}

TEST(Curves, StartAsTheDiagonalAndPassThroughTheirPoints) {
    EXPECT_TRUE(isNear(colorAfter("curves", {}, {0.002, 0.3, 0.9}), {0.002, 0.3, 0.9}, 1e-5));
    const double from = srgbLight(0.4);
    const double to = srgbLight(0.6);
    EXPECT_TRUE(
        isNear(colorAfter("curves", {{"rgb", NumberRows{{0, 0}, {0.4, 0.6}, {1, 1}}}}, {from, from, from}),
               {to, to, to}, 1e-5));
}

TEST(Curves, ForLumaKeepHueAndSaturationAndClipNoChannel) {
    const Values brighter{{"luma", NumberRows{{0, 0}, {0.4, 0.6}, {1, 1}}}};
    const double gain = srgbLight(0.6) / srgbLight(0.4);
    const auto times = [](const Vector3& color, double factor) {
        return Vector3{color[0] * factor, color[1] * factor, color[2] * factor};
    };
    const Vector3 skin =
        times({1.6, 0.9, 0.5}, srgbLight(0.4) / (0.2126 * 1.6 + 0.7152 * 0.9 + 0.0722 * 0.5));
    EXPECT_TRUE(isNear(colorAfter("curves", brighter, skin), times(skin, gain), 1e-4));

    // A blue that cannot get so much brighter turns paler, and reaches its luminance all the same.
    const Vector3 blue = colorAfter("curves", brighter, times({1, 1, 10}, srgbLight(0.4) / (1 + 9 * 0.0722)));
    EXPECT_NEAR(0.2126 * blue[0] + 0.7152 * blue[1] + 0.0722 * blue[2], srgbLight(0.6), 1e-4);
    EXPECT_NEAR(blue[0], blue[1], 1e-4);
}

TEST(Curves, NeverOvershootTheirPoints) {
    const Spline spline({{0, 0}, {0.1, 0.02}, {0.15, 0.9}, {0.8, 0.92}, {1, 1}});
    for (int i = 0; i < 1000; ++i)
        ASSERT_LE(spline(i / 1000.0), spline((i + 1) / 1000.0)) << i;
}

} // namespace
} // namespace calotype::test
