#include "tests/modules/tone_scenes.h"

namespace calotype::test {
namespace {

constexpr Size valleySize{600, 300};
constexpr int valleySkyline = 100;

/// Dappled land under an even sky, with this much of it hidden by bluish air.
Picture valleyUnder(double haze) {
    constexpr Vector3 air{0.55, 0.6, 0.68};
    return Picture(valleySize, 3).withValues([&](int x, int y, int channel) {
        const double land = (x / 4 + y / 4) % 2 == 0 ? 0.002 : Vector3{0.15, 0.2, 0.08}[channel];
        return y < valleySkyline ? air[channel] : std::lerp(land, air[channel], haze);
    });
}

Picture dehazedBy(double amount, const Picture& scene) {
    return render(with(neutralRequest(photoOf(scene)), "dehaze", {{"amount", amount}}));
}

double contrastOfLand(const Picture& valley) {
    return valley(302, 254, 1) > valley(306, 254, 1) ? valley(302, 254, 1) / valley(306, 254, 1)
                                                     : valley(306, 254, 1) / valley(302, 254, 1);
}

TEST(Dehaze, BringsBackTheContrastOfFarLandAndLeavesNearLand) {
    const Picture hazy = valleyUnder(0.4);
    EXPECT_LT(contrastOfLand(hazy), 1.5);
    EXPECT_GT(contrastOfLand(dehazedBy(100, hazy)), 2.5);
    EXPECT_LT(contrastOfLand(dehazedBy(-100, hazy)), 1.25);
    const Rect near{0, 200, 600, 100};
    EXPECT_TRUE(equalWithin(dehazedBy(100, valleyUnder(0)).cut(near), valleyUnder(0).cut(near), 0.01));
}

TEST(Dehaze, LeavesTheSkyItsColourAndNoHalo) {
    for (const double haze : {0.0, 0.2, 0.5}) {
        const Picture result = dehazedBy(100, valleyUnder(haze));
        const Vector3 high = result.rgb(300, 0);
        EXPECT_NEAR(high[2] / high[0], 0.68 / 0.55, 0.04) << haze;
        for (int y = 0; y < valleySkyline; ++y)
            ASSERT_NEAR(std::log2(result(300, y, 1) / high[1]), 0, 0.05) << haze << ' ' << y;
    }
}

TEST(Dehaze, LeavesNoHaloOnAnEvenRidge) {
    for (const double ridge : {0.03, 0.15, 0.3})
        EXPECT_LT(haloIn(stopsGained("dehaze", {{"amount", 100.0}}, edgeBetween(ridge, 0.6))), 0.1) << ridge;
}

TEST(Dehaze, KeepsAGreyPictureGrey) {
    const Picture grey =
        busyScene({90, 60}).mapColors([](Vector3 rgb) { return Vector3{rgb[1], rgb[1], rgb[1]}; });
    for (const double amount : {-100.0, 100.0}) {
        const Picture result = dehazedBy(amount, grey);
        EXPECT_TRUE(colorsWithin(
            result, result.withValues([&](int x, int y, int) { return result(x, y, 1); }), 1e-4));
    }
}

} // namespace
} // namespace calotype::test
