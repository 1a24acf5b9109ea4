#include "tests/modules/tone_scenes.h"

namespace calotype::test {
namespace {

TEST(Clarity, DeepensOrSoftensShapesInTheMiddleTones) {
    EXPECT_GT(rippleGain("local_contrast", {{"clarity", 100.0}}, 0.15, 60), 1.9);
    EXPECT_LT(rippleGain("local_contrast", {{"clarity", -100.0}}, 0.15, 60), 0.55);
    EXPECT_LT(rippleGain("local_contrast", {{"clarity", 100.0}}, 0.001, 60), 1.1);
}

TEST(Texture, ActsOnTheFineBandAndSparesNoise) {
    EXPECT_GT(rippleGain("local_contrast", {{"texture", 100.0}}, 0.15, 12), 2);
    EXPECT_LT(rippleGain("local_contrast", {{"texture", -100.0}}, 0.15, 12), 0.5);
    for (const double value : {-100.0, 100.0}) {
        EXPECT_NEAR(rippleGain("local_contrast", {{"texture", value}}, 0.15, 2), 1, 0.1);
        EXPECT_NEAR(rippleGain("local_contrast", {{"texture", value}}, 0.15, 100), 1, 0.1);
    }
}

TEST(LocalContrast, LeavesOutlinesAndEvenAreasAlone) {
    for (const std::string key : {"clarity", "texture"}) {
        for (const double value : {-100.0, 100.0}) {
            const std::vector<double> stops =
                stopsGained("local_contrast", {{key, value}}, edgeBetween(0.04, 0.4));
            EXPECT_NEAR(stops.front(), 0, 0.01) << key << value;
            EXPECT_NEAR(stops.back(), 0, 0.01) << key << value;
            EXPECT_LT(haloIn(stops), 0.05) << key << value;
        }
    }
}

TEST(Clarity, NeverReversesAGradient) {
    for (const double width : {3.0, 12.0, 60.0, 900.0}) {
        for (const double height : {1.0, 3.0, 5.0}) {
            const auto edge = edgeBetween(0.03, 0.03 * std::exp2(height), width);
            for (const double value : {-100.0, 100.0})
                EXPECT_LE(reversalIn(stopsGained("local_contrast", {{"clarity", value}}, edge), edge), 0)
                    << width << ' ' << height << ' ' << value;
        }
    }
}

} // namespace
} // namespace calotype::test
