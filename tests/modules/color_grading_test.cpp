#include "tests/modules/color_tools.h"

namespace calotype::test {
namespace {

Perceived gradedGrey(const Values& values, int code) {
    return seen(colorAfter("color_grading", values, swatch(0x010101 * code)));
}

TEST(ColorGrading, TintsEachRangeAndSparesTheFarOnes) {
    const auto tintOf = [](const std::string& wheel, int code) {
        return gradedGrey({{wheel + "_saturation", 50.0}}, code).chroma;
    };
    EXPECT_GT(tintOf("shadows", 40), 0.025);
    EXPECT_LT(tintOf("shadows", 170), 1e-4);
    EXPECT_GT(tintOf("midtones", 128), 0.04);
    EXPECT_LT(std::max(tintOf("midtones", 15), tintOf("midtones", 250)), 1e-3);
    EXPECT_GT(tintOf("highlights", 220), 0.05);
    EXPECT_LT(tintOf("highlights", 90), 1e-4);
    EXPECT_GT(std::min({tintOf("global", 40), tintOf("global", 128), tintOf("global", 220)}), 0.025);
}

TEST(ColorGrading, GivesTheHueOnTheWheel) {
    for (const auto& [degrees, codes] : {std::pair{0.0, 0xa06060},
                                         {60.0, 0xa0a060},
                                         {120.0, 0x60a060},
                                         {210.0, 0x6080a0},
                                         {300.0, 0xa060a0},
                                         {360.0, 0xa06060}}) {
        const double hue = gradedGrey({{"global_hue", degrees}, {"global_saturation", 60.0}}, 128).hue;
        EXPECT_NEAR(std::remainder(hue - seen(swatch(codes)).hue, 360), 0, 2) << degrees;
    }
}

TEST(ColorGrading, TintingKeepsLightness) {
    const Values tints{{"shadows_hue", 220.0},   {"shadows_saturation", 70.0},
                       {"midtones_hue", 120.0},  {"midtones_saturation", 40.0},
                       {"highlights_hue", 50.0}, {"highlights_saturation", 70.0}};
    const Picture scene = Picture::generate({256, 2}, [](int x, int y) {
        return y == 0 ? swatch(0x010101 * x) : swatch(x << 16 | (x * 3 / 4) << 8 | x / 2);
    });
    const auto lightness = [](const Vector3& rgb) {
        return Vector3{seen(rgb).lightness, 0, 0};
    };
    EXPECT_TRUE(equalWithin(pictureAfter("color_grading", tints, scene).mapColors(lightness),
                            scene.mapColors(lightness), 1e-5));
}

TEST(ColorGrading, KeepsBlackBlackAndTonesInOrderAtAnySetting) {
    for (int signs = 0; signs < 32; ++signs) {
        const auto end = [signs](int bit) {
            return (signs >> bit & 1) != 0 ? 100.0 : -100.0;
        };
        const Picture graded = pictureAfter("color_grading",
                                            {{"shadows_luminance", end(0)},
                                             {"midtones_luminance", end(1)},
                                             {"highlights_luminance", end(2)},
                                             {"global_luminance", end(3)},
                                             {"balance", end(4)},
                                             {"blending", 0.0},
                                             {"shadows_saturation", 100.0}},
                                            greyRamp());
        EXPECT_TRUE(isNear(graded.rgb(0, 0), {0, 0, 0}, 1e-7));
        for (int x = 1; x < 256; ++x)
            ASSERT_GT(seen(graded.rgb(x, 0)).lightness, seen(graded.rgb(x - 1, 0)).lightness)
                << signs << ' ' << x;
    }
}

TEST(ColorGrading, BalanceAndBlendingMoveTheRanges) {
    const auto highlightTint = [](const std::string& key, double value, int code) {
        return gradedGrey({{"highlights_saturation", 50.0}, {key, value}}, code).chroma;
    };
    EXPECT_GT(highlightTint("balance", 100, 128), 3 * highlightTint("balance", 0, 128));
    EXPECT_LT(highlightTint("balance", -100, 128), 1e-4);
    EXPECT_GT(highlightTint("blending", 100, 120), 0.005);
    EXPECT_LT(highlightTint("blending", 0, 120), 1e-4);
}

TEST(SplitToning, TintsEachEndAndKeepsLuminanceBlackAndWhite) {
    const Picture grey = greyRamp();
    const Picture toned =
        pictureAfter("split_toning", {{"shadows_saturation", 100.0}, {"highlights_saturation", 100.0}}, grey);
    for (int code = 0; code < 256; ++code) {
        const Vector3 light = toned.rgb(code, 0);
        EXPECT_NEAR(rec2020Luminance(srgbSpace().workingFromLinear() * light), grey(code, 0), 1e-4) << code;
        EXPECT_GE(std::ranges::min(light), -1e-5) << code;
        EXPECT_LE(std::ranges::max(light), 1 + 1e-5) << code;
    }
    EXPECT_GT(toned(40, 0, 2), 2 * toned(40, 0, 0));
    EXPECT_GT(toned(200, 0, 0), 1.5 * toned(200, 0, 2));
}

} // namespace
} // namespace calotype::test
