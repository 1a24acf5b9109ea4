#include "tests/modules/tone_scenes.h"

namespace calotype::test {
namespace {

double greyAfterTone(const Values& values, double light) {
    return colorAfter("tone", values, {light, light, light})[1];
}

TEST(Tone, LiftsShadowsByTwoStopsWithoutAHaloAtAHardEdge) {
    const std::vector<double> stops = stopsGained("tone", {{"shadows", 100.0}}, edgeBetween(0.006, 0.5));
    EXPECT_GT(stops.front(), 2);
    EXPECT_NEAR(stops.back(), 0, 0.01);
    EXPECT_LT(haloIn(stops), 0.01);
}

TEST(Tone, LeavesOnlyAFaintGlowAtEdgesOfAnyHeight) {
    for (const double height : {0.5, 1.0, 1.5, 2.0, 3.0, 4.0}) {
        const std::vector<double> stops =
            stopsGained("tone", {{"shadows", 100.0}}, edgeBetween(0.01, 0.01 * std::exp2(height)));
        EXPECT_LT(haloIn(stops), stops.front() / 7) << height;
    }
}

TEST(Tone, NeverReversesAGradient) {
    for (const double width : {3.0, 12.0, 60.0, 900.0}) {
        for (const double dark : {0.002, 0.008, 0.03}) {
            for (const double height : {3.0, 4.5, 7.0}) {
                const auto edge = edgeBetween(dark, dark * std::exp2(height), width);
                EXPECT_LE(
                    reversalIn(stopsGained("tone", {{"shadows", 100.0}, {"highlights", -100.0}}, edge), edge),
                    0)
                    << width << ' ' << dark << ' ' << height;
            }
        }
    }
}

TEST(Tone, KeepsTheTextureOfWhatItLiftsOrDarkens) {
    // A curve that did the same to the tones would leave about half.
    EXPECT_GT(rippleGain("tone", {{"shadows", 100.0}}, 0.03, 8), 0.85);
    EXPECT_GT(rippleGain("tone", {{"highlights", -100.0}}, 0.4, 8), 0.95);
    EXPECT_LT(greyAfterTone({{"highlights", -100.0}}, 0.4), 0.3);
}

TEST(Tone, BringsBackHighlightsThatTheToneMapWouldBurnOut) {
    const RenderRequest sky = with(neutralRequest(photoOf(flatScene({3.5, 3.5, 3.5}))), "tone_map");
    EXPECT_NEAR(render(sky)(0, 0), 1, 1e-4);
    EXPECT_LT(render(with(sky, "tone", {{"highlights", -100.0}}))(0, 0), 0.85);
}

TEST(Tone, KeepsHuesAndGrey) {
    const auto hueOf = [](const Vector3& rgb) {
        return (rgb[1] - rgb[2]) / (rgb[0] - rgb[2]);
    };
    for (const std::string key : {"contrast", "highlights", "shadows", "whites", "blacks"}) {
        for (const double value : {-100.0, 100.0}) {
            const Vector3 skin{0.4, 0.22, 0.14};
            EXPECT_NEAR(hueOf(colorAfter("tone", {{key, value}}, skin)), hueOf(skin), 1e-3) << key;
            const Vector3 grey = colorAfter("tone", {{key, value}}, {0.1, 0.1, 0.1});
            EXPECT_TRUE(isNear(grey, {grey[1], grey[1], grey[1]}, 1e-5)) << key;
        }
    }
}

TEST(Tone, ClipsAJpegOnlyWithWhitesAndBlacks) {
    for (const std::string key : {"contrast", "highlights", "shadows"}) {
        EXPECT_LT(greyAfterTone({{key, 100.0}}, 0.95), 0.995) << key;
        EXPECT_NEAR(greyAfterTone({{key, 100.0}}, 1), 1, 1e-4) << key;
    }
    EXPECT_GT(greyAfterTone({{"whites", 100.0}}, 0.8), 1);
    EXPECT_EQ(greyAfterTone({{"blacks", -100.0}}, 0.01), 0);
    EXPECT_EQ(greyAfterTone({{"blacks", 100.0}}, 0), 0);
}

TEST(Tone, ContrastTurnsAroundMiddleGrey) {
    for (const double value : {-100.0, 100.0}) {
        EXPECT_NEAR(greyAfterTone({{"contrast", value}}, 0.18), 0.18, 1e-5);
        EXPECT_EQ(greyAfterTone({{"contrast", value}}, 0.5) > 0.5, value > 0);
        EXPECT_EQ(greyAfterTone({{"contrast", value}}, 0.05) < 0.05, value > 0);
    }
}

} // namespace
} // namespace calotype::test
