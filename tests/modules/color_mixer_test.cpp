#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "tests/modules/color_tools.h"

#include <numbers>

namespace calotype::test {
namespace {

constexpr std::uint32_t mixerSky = 0x6f9fdc;

/// A column for each degree of hue.
Picture hueCircle() {
    return Picture::generate({360, 1}, [](int x, int) { return linearSrgbOf({0.65, 0.09, x + 0.0}); });
}

/// The same after a module, with each hue in a patch so wide that it sees no other.
Picture hueCircleAfter(std::string_view id, const Values& values) {
    constexpr int patch = 11;
    const Picture circle = hueCircle();
    const Picture wide = pictureAfter(id, values, Picture::generate({360 * patch, 1}, [&](int x, int) {
                                          return circle.rgb(x / patch, 0);
                                      }));
    return Picture::generate(circle.size(), [&](int x, int) { return wide.rgb(x * patch + patch / 2, 0); });
}

Values everyBandAt(double value) {
    Values values;
    for (const Param& param : builtinModules().find("color_mixer")->params)
        values.set(keyOf(param), value);
    return values;
}

TEST(ColorMixer, MovesOneHueAndLeavesTheOthers) {
    const Picture circle = hueCircle();
    for (const NamedHue& band : namedHues()) {
        for (const std::string tab : {"_hue", "_saturation", "_luminance"}) {
            SCOPED_TRACE(band.name + tab);
            const Picture mixed = hueCircleAfter("color_mixer", {{band.name + tab, -80.0}});
            for (int hue = static_cast<int>(band.next); hue <= band.previous + 360; ++hue)
                ASSERT_TRUE(isNear(mixed.rgb(hue % 360, 0), circle.rgb(hue % 360, 0), 1e-5)) << hue;

            const Perceived moved = seen(mixed.rgb(static_cast<int>(band.center), 0));
            const double turned = std::remainder(band.center - moved.hue, 360);
            const double saturation = moved.chroma / moved.lightness / (0.09 / 0.65);
            EXPECT_TRUE(tab == "_hue" ? turned > 15 : std::abs(turned) < 0.01) << turned;
            EXPECT_NEAR(saturation, tab == "_saturation" ? 0.2 : 1, 1e-3);
            EXPECT_TRUE(tab == "_luminance" ? moved.lightness < 0.52
                                            : std::abs(moved.lightness - 0.65) < 1e-4);
        }
    }
}

TEST(ColorMixer, FindsSkinSkyAndFoliageWhereAPhotographerLooks) {
    const auto leftOf = [](std::uint32_t codes, const Values& values) {
        return seen(colorAfter("color_mixer", values, swatch(codes))).chroma / seen(swatch(codes)).chroma;
    };
    for (const std::uint32_t skin : {0xf1c6a7, 0xe0ac8c, 0xc29682, 0x8d5a3b, 0x5c3a26})
        EXPECT_LT(leftOf(skin, {{"orange_saturation", -100.0}}), 0.25) << std::hex << skin;
    for (const std::uint32_t sky : {mixerSky, 0x627a9dU, 0xb4cdebU, 0x2a5caaU})
        EXPECT_LT(leftOf(sky, {{"blue_saturation", -100.0}}), 0.1) << std::hex << sky;
    for (const std::uint32_t leaf : {0x576c43, 0x9dbc40, 0x6b7a2a, 0x2f5a22})
        EXPECT_LT(leftOf(leaf, {{"yellow_saturation", -100.0}, {"green_saturation", -100.0}}), 0.01);
}

TEST(ColorMixer, KeepsHuesInOrderAndJoinsTheBandsSmoothly) {
    for (const NamedHue& band : namedHues()) {
        for (const double amount : {-100.0, 100.0}) {
            const Picture mixed = hueCircleAfter(
                "color_mixer", {{band.name + "_hue", amount}, {band.name + "_luminance", amount}});
            for (int x = 0; x < 360; ++x) {
                const Perceived here = seen(mixed.rgb(x, 0));
                const Perceived next = seen(mixed.rgb((x + 1) % 360, 0));
                const double step = std::remainder(next.hue - here.hue, 360);
                ASSERT_TRUE(step > 0 && step < 2.5) << band.name << ' ' << x << ": " << step;
                ASSERT_NEAR(next.lightness, here.lightness, 0.013) << band.name << ' ' << x;
            }
        }
    }
}

TEST(ColorMixer, LeavesGreysAndTheirNoiseAlone) {
    const Picture noisy = Picture({240, 8}, 3).withValues([](int x, int y, int channel) {
        return srgbLight((x + 15 + ((y >> channel & 1) != 0 ? 0.4 : -0.4)) / 255);
    });
    for (const double value : {-100.0, 100.0}) {
        EXPECT_TRUE(
            equalWithin(pictureAfter("color_mixer", everyBandAt(value), greyRamp()), greyRamp(), 1e-5));
        EXPECT_TRUE(equalWithin(pictureAfter("color_mixer", everyBandAt(value), noisy).mapValues(srgbCode),
                                noisy.mapValues(srgbCode), 0.2 / 255));
    }
}

TEST(ColorMixer, DarkensASkyWithoutALineAlongCloudsOrBranches) {
    for (const std::uint32_t other : {0xf4f4f4, 0x202020}) {
        const Picture edge = Picture({101, 1}, 3).withValues([&](int x, int, int channel) {
            return std::lerp(swatch(mixerSky)[channel], swatch(other)[channel], x / 100.0);
        });
        const Picture darkened = pictureAfter("color_mixer", {{"blue_luminance", -100.0}}, edge);
        const auto lightnessAt = [&](int x) {
            return seen(darkened.rgb(x, 0)).lightness;
        };
        EXPECT_LT(darkened(0, 0, 1), edge(0, 0, 1) / 2.5);
        const auto [low, high] = std::minmax({lightnessAt(0), lightnessAt(100)});
        for (int x = 0; x <= 100; ++x)
            ASSERT_TRUE(lightnessAt(x) > low - 0.002 && lightnessAt(x) < high + 0.002) << x;
    }
}

TEST(ColorMixer, DarkensAPaleSkyWithoutTurningItsColourNoiseIntoBlotches) {
    const Perceived pale = seen(swatch(0x8c9cb4));
    const Picture sky = Picture::generate({60, 60}, [&](int x, int y) {
        const double noise = static_cast<double>(Hash().add(x).add(y).value() % 201) / 100 - 1;
        return linearSrgbOf({pale.lightness, pale.chroma + 0.008 * noise, pale.hue});
    });
    const Values darker{{"blue_luminance", -100.0}};
    const auto lightnessAlone = [&](double chroma) {
        return seen(colorAfter("color_mixer", darker, linearSrgbOf({pale.lightness, chroma, pale.hue})))
            .lightness;
    };
    const double clean = lightnessAlone(pale.chroma);
    const double pixelByPixel = (lightnessAlone(pale.chroma - 0.008) - clean) / std::numbers::sqrt3;
    const Picture darkened = pictureAfter("color_mixer", darker, sky).cut({5, 5, 50, 50});
    double squares = 0;
    for (int i = 0; i < 2500; ++i)
        squares += std::pow(seen(darkened.rgb(i % 50, i / 50)).lightness - clean, 2);
    EXPECT_LT(std::sqrt(squares / 2500), pixelByPixel / 3);
}

TEST(ColorMixer, SharesADragBetweenTheBandsThatActOnTheSpot) {
    const Vector3 leaf = swatch(0x6b7a2a);
    const Values shares = pickedBy("color_mixer", neutralRequest(photoOf(flatScene(leaf))));
    EXPECT_NEAR(shares.number("yellow_hue") + shares.number("green_hue"), 1, 1e-9);
    EXPECT_EQ(shares.number("blue_luminance"), 0);
    EXPECT_NEAR(seen(colorAfter("color_mixer", {{"green_saturation", -100.0}}, leaf)).chroma /
                    seen(leaf).chroma,
                1 - shares.number("green_saturation"), 1e-3);
    EXPECT_THROW(pickedBy("color_mixer", neutralRequest(photoOf(flatScene({0.3, 0.3, 0.3})))), Error);
}

TEST(Monochrome, KeepsLightnessUntilABandIsMoved) {
    const Picture circle = hueCircle();
    const Picture plain = pictureAfter("monochrome", {}, circle);
    EXPECT_TRUE(equalWithin(plain, flatScene(linearSrgbOf({.lightness = 0.65}), circle.size()), 1e-5));

    const Values redFilter{{"red", 60.0}, {"blue", -60.0}};
    const Picture filtered = hueCircleAfter("monochrome", redFilter);
    EXPECT_GT(filtered(22, 0), 1.8 * plain(22, 0));
    EXPECT_LT(filtered(254, 0), 0.5 * plain(254, 0));
    EXPECT_NEAR(filtered(143, 0), plain(143, 0), 1e-5);
    EXPECT_TRUE(
        equalWithin(filtered, filtered.withValues([&](int x, int y, int) { return filtered(x, y); }), 1e-5));
    EXPECT_TRUE(equalWithin(pictureAfter("monochrome", redFilter, greyRamp()), greyRamp(), 1e-5));
}

TEST(Monochrome, CanBeTonedByGrading) {
    const RenderRequest grey = with(neutralRequest(photoOf(flatScene(swatch(mixerSky)))), "monochrome");
    const Vector3 sepia =
        render(with(grey, "color_grading", {{"global_hue", 35.0}, {"global_saturation", 30.0}})).rgb(0, 0);
    EXPECT_GT(sepia[0], 1.1 * sepia[1]);
    EXPECT_GT(sepia[1], 1.1 * sepia[2]);
}

} // namespace
} // namespace calotype::test
