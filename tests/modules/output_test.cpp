#include "engine/export/print.h"
#include "tests/modules/helpers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace calotype::test {
namespace {

/// Grey stripes with so many cycles in 120 pixels.
RenderRequest stripesOf(int cycles) {
    return neutralRequest(photoOf(Picture({120, 12}, 3).withValues([&](int x, int, int) {
        return 0.3 + 0.03 * std::cos(2 * std::numbers::pi * cycles * (x + 0.5) / 120);
    })));
}

/// The share of the stripes' contrast that is left, away from the edges.
double contrastLeft(const Picture& picture) {
    const int width = picture.size().width;
    double squares = 0;
    for (int x = width / 4; x < width * 3 / 4; ++x)
        squares += std::pow(picture(x, 0) - 0.3, 2);
    return std::sqrt(4 * squares / width) / 0.03;
}

TEST(Scaling, KeepsFineDetailAndDropsWhatWouldAlias) {
    const auto left = [](int cycles) {
        RenderRequest request = stripesOf(cycles);
        request.fitInside = Size{40, 40};
        return contrastLeft(render(request));
    };
    // The result holds 20 cycles at most. A cubic leaves 0.89 of the first, and 0.04 of the second.
    EXPECT_NEAR(left(12), 1, 0.03);
    EXPECT_LT(left(32), 0.02);
}

TEST(Scaling, MixesLightAndNotCodes) {
    RenderRequest request = neutralRequest(photoOf(
        Picture({60, 60}, 3).withValues([](int x, int y, int) { return (x + y) % 2; }), PhotoKind::Rgb8));
    request.fitInside = Size{20, 20};
    EXPECT_NEAR(render(request)(10, 10), 0.5, 0.005);
}

TEST(OutputSharpening, GrowsFromScreenToMatteAndWithItsStrength) {
    using enum Sharpening::Medium;
    const auto left = [](Sharpening sharpening) {
        RenderRequest request = stripesOf(24);
        request.sharpening = sharpening.at(usualPpi);
        return contrastLeft(render(request));
    };
    EXPECT_NEAR(left({None}), 1, 1e-3);
    EXPECT_GT(left({Screen}), 1.1);
    EXPECT_GT(left({Glossy}), left({Screen}));
    EXPECT_GT(left({Matte}), left({Glossy}));
    EXPECT_LT(left({Matte, Sharpening::Strength::Low}), left({Matte}));
    EXPECT_GT(left({Matte, Sharpening::Strength::High}), left({Matte}));
}

TEST(OutputSharpening, GivesAHardEdgeOnlyAFaintRimAndNoColour) {
    RenderRequest request = neutralRequest(
        photoOf(Picture({24, 4}, 3).withValues([](int x, int, int) { return x < 12 ? 0.04 : 0.64; })));
    request.sharpening = Sharpening{Sharpening::Medium::Matte, Sharpening::Strength::High}.at(usualPpi);
    const Picture result = render(request);
    const auto [darkest, brightest] = std::ranges::minmax(result.values());
    EXPECT_GT(darkest, 0.13 * 0.13);
    EXPECT_LT(brightest, 0.87 * 0.87);
    EXPECT_NEAR(result(12, 0, 0), result(12, 0, 2), 1e-5);
    EXPECT_NEAR(result(0, 0), 0.04, 1e-5);
}

} // namespace
} // namespace calotype::test
