#include "tests/modules/detail_helpers.h"

namespace calotype::test {
namespace {

const Values captureAlone{{"capture", 100.0}, {"amount", 0.0}, {"noise_floor", 0.0}};

Picture discsThroughALens(double sigma) {
    return Picture::generate({96, 96}, [&](int x, int y) {
        const double distance = std::hypot(x % 24 - 11.7, y % 24 - 12.2) - 7;
        return colorBetween({0.5, 0.45, 0.4}, {0.1, 0.11, 0.12}, pastBlurredEdge(distance, sigma));
    });
}

/// Grey, with the edge between columns 15 and 16.
RenderRequest softEdgeBetween(double dark, double bright) {
    return neutralRequest(photoOf(Picture::generate({32, 4}, [&](int x, int) {
        return colorBetween({dark, dark, dark}, {bright, bright, bright}, pastBlurredEdge(x - 15.5, 0.8));
    })));
}

double stepAcrossTheEdge(const RenderRequest& request) {
    const Picture picture = render(request);
    return picture(16, 0) - picture(15, 0);
}

TEST(Sharpen, CaptureUndoesTheBlurOfALens) {
    const Picture truth = discsThroughALens(0.4);
    const RenderRequest soft = neutralRequest(photoOf(discsThroughALens(std::hypot(0.4, 0.7))));
    EXPECT_GT(psnrOfLight(render(with(soft, "sharpen", captureAlone)), truth),
              psnrOfLight(render(soft), truth) + 5);
}

TEST(Sharpen, CaptureSteepensAnEdgeWithNoHalo) {
    // The brightest is a lamp, which an unsharp mask would give a black rim.
    for (const double bright : {0.15, 0.6, 8.0}) {
        const RenderRequest soft = softEdgeBetween(0.1, bright);
        const RenderRequest sharp = with(soft, "sharpen", captureAlone);
        EXPECT_GT(stepAcrossTheEdge(sharp), 1.15 * stepAcrossTheEdge(soft)) << bright;
        const auto [least, most] = std::ranges::minmax(render(sharp).values());
        const double contrast = srgbCode(std::min(bright, 1.0)) - srgbCode(0.1);
        EXPECT_LT(srgbCode(0.1) - srgbCode(least), 0.05 * contrast) << bright;
        EXPECT_LT(most - bright, 0.06 * (bright - 0.1)) << bright;
    }
}

TEST(Sharpen, MaskingSparesFaintEdgesAndNotStrongOnes) {
    const auto gain = [](double bright, double masking) {
        const RenderRequest soft = softEdgeBetween(0.2, bright);
        const Values values{{"capture", 0.0}, {"amount", 100.0}, {"masking", masking}, {"noise_floor", 0.0}};
        return stepAcrossTheEdge(with(soft, "sharpen", values)) / stepAcrossTheEdge(soft);
    };
    EXPECT_GT(gain(0.22, 0), 1.4);
    EXPECT_NEAR(gain(0.22, 60), 1, 0.01);
    EXPECT_GT(gain(0.7, 60), 1.4);
}

TEST(Sharpen, LeavesTheMeasuredNoiseAlone) {
    const RenderRequest noisy =
        neutralRequest(noisyRaw(flatScene({0.1, 0.1, 0.1}, {128, 128}), {.shot = 0.02, .read = 0.001}));
    const Picture truth = flatScene({0.1, 0.1, 0.1}, {128, 128});
    const double before = psnrOfLight(render(noisy), truth);
    EXPECT_GT(psnrOfLight(render(with(noisy, "sharpen")), truth), before - 0.3);
    EXPECT_LT(psnrOfLight(render(with(noisy, "sharpen", {{"noise_floor", 0.0}})), truth), before - 1);
}

TEST(Sharpen, GivesAColouredEdgeNoNewHue) {
    const Picture scene = Picture::generate({32, 4}, [](int x, int) {
        return colorBetween({0.12, 0.08, 0.04}, {0.72, 0.48, 0.24}, pastBlurredEdge(x - 15.5, 0.8));
    });
    const Picture sharp = render(with(neutralRequest(photoOf(scene)), "sharpen", {{"amount", 150.0}}));
    for (int x = 0; x < 32; ++x)
        EXPECT_NEAR(sharp(x, 0, 2) / sharp(x, 0, 0), 1.0 / 3, 0.02) << x;
}

} // namespace
} // namespace calotype::test
