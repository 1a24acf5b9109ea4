#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/lab/delta_e.h"
#include "engine/lab/difference.h"
#include "tests/support/photos.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace calotype::test {
namespace {

PixelBuffer evenlyLit(Size size, double light) {
    return photoOf(Picture::generate(size, [&](int, int) { return Vector3{light, light, light}; }))->pixels;
}

Difference unclampedDifference(const PixelBuffer& a, const PixelBuffer& b) {
    DifferenceTally tally(Measure::Unclamped);
    tally.add(a, b);
    return tally.result();
}

// Table I of Sharma, Wu and Dalal, "The CIEDE2000 color-difference formula" (2005).
TEST(DeltaE, GivesThePublishedFiguresBothWays) {
    struct Pair {
        LabColor first, second;
        double expected;
    };
    const std::vector<Pair> pairs{{{50, 2.6772, -79.7751}, {50, 0, -82.7485}, 2.0425},
                                  {{50, 3.1571, -77.2803}, {50, 0, -82.7485}, 2.8615},
                                  {{50, 2.8361, -74.0200}, {50, 0, -82.7485}, 3.4412},
                                  {{50, -1.3802, -84.2814}, {50, 0, -82.7485}, 1},
                                  {{50, -1.1848, -84.8006}, {50, 0, -82.7485}, 1},
                                  {{50, -0.9009, -85.5211}, {50, 0, -82.7485}, 1},
                                  {{50, 0, 0}, {50, -1, 2}, 2.3669},
                                  {{50, -1, 2}, {50, 0, 0}, 2.3669},
                                  {{50, 2.49, -0.001}, {50, -2.49, 0.0009}, 7.1792},
                                  {{50, 2.49, -0.001}, {50, -2.49, 0.0010}, 7.1792},
                                  {{50, 2.49, -0.001}, {50, -2.49, 0.0011}, 7.2195},
                                  {{50, 2.49, -0.001}, {50, -2.49, 0.0012}, 7.2195},
                                  {{50, -0.001, 2.49}, {50, 0.0009, -2.49}, 4.8045},
                                  {{50, -0.001, 2.49}, {50, 0.0010, -2.49}, 4.8045},
                                  {{50, -0.001, 2.49}, {50, 0.0011, -2.49}, 4.7461},
                                  {{50, 2.5, 0}, {50, 0, -2.5}, 4.3065},
                                  {{50, 2.5, 0}, {73, 25, -18}, 27.1492},
                                  {{50, 2.5, 0}, {61, -5, 29}, 22.8977},
                                  {{50, 2.5, 0}, {56, -27, -3}, 31.9030},
                                  {{50, 2.5, 0}, {58, 24, 15}, 19.4535},
                                  {{50, 2.5, 0}, {50, 3.1736, 0.5854}, 1},
                                  {{50, 2.5, 0}, {50, 3.2972, 0}, 1},
                                  {{50, 2.5, 0}, {50, 1.8634, 0.5757}, 1},
                                  {{50, 2.5, 0}, {50, 3.2592, 0.3350}, 1},
                                  {{60.2574, -34.0099, 36.2677}, {60.4626, -34.1751, 39.4387}, 1.2644},
                                  {{63.0109, -31.0961, -5.8663}, {62.8187, -29.7946, -4.0864}, 1.2630},
                                  {{61.2901, 3.7196, -5.3901}, {61.4292, 2.2480, -4.9620}, 1.8731},
                                  {{35.0831, -44.1164, 3.7933}, {35.0232, -40.0716, 1.5901}, 1.8645},
                                  {{22.7233, 20.0904, -46.6940}, {23.0331, 14.9730, -42.5619}, 2.0373},
                                  {{36.4612, 47.8580, 18.3852}, {36.2715, 50.5065, 21.2231}, 1.4146},
                                  {{90.8027, -2.0831, 1.4410}, {91.1528, -1.6435, 0.0447}, 1.4441},
                                  {{90.9257, -0.5406, -0.9208}, {88.6381, -0.8985, -0.7239}, 1.5381},
                                  {{6.7747, -0.2908, -2.4247}, {5.8714, -0.0985, -2.2286}, 0.6377},
                                  {{2.0776, 0.0795, -1.1350}, {0.9033, -0.0636, -0.5514}, 0.9082}};
    for (const auto& [first, second, expected] : pairs) {
        EXPECT_NEAR(deltaE2000(first, second), expected, 5e-5);
        EXPECT_NEAR(deltaE2000(second, first), expected, 5e-5);
        EXPECT_EQ(deltaE2000(first, first), 0);
    }
}

TEST(DeltaE, TakesSrgbToLabUnderD65) {
    const LabColor red = labFromLinearSrgb({1, 0, 0});
    EXPECT_NEAR(red.lightness, 53.24, 0.01);
    EXPECT_NEAR(red.a, 80.09, 0.01);
    EXPECT_NEAR(red.b, 67.20, 0.01);
    EXPECT_NEAR(differenceOf(evenlyLit({2, 2}, 0), evenlyLit({2, 2}, 1)).meanDeltaE, 100, 1e-6);
}

TEST(DifferenceFigures, AreThoseOfTwoWrongValues) {
    const PixelBuffer a = evenlyLit({20, 10}, srgbLight(100 / 255.0));
    PixelBuffer b = evenlyLit({20, 10}, srgbLight(100 / 255.0));
    EXPECT_EQ(differenceOf(a, b).psnr, std::numeric_limits<double>::infinity());
    b.row<float>(7)[3 * 12 + 1] = static_cast<float>(srgbLight(103 / 255.0));
    b.row<float>(2)[0] = static_cast<float>(srgbLight(99.6 / 255));

    const Difference found = differenceOf(a, b);
    EXPECT_NEAR(found.largest, 3, 1e-4);
    EXPECT_NEAR(found.mean, 3.4 / 600, 1e-6);
    EXPECT_NEAR(found.psnr, 10 * std::log10(255 * 255 * 600 / 9.16), 1e-3);
    EXPECT_DOUBLE_EQ(found.valuesPast, 1.0 / 600);
    EXPECT_DOUBLE_EQ(found.pixelsPast, 1.0 / 200);
    EXPECT_EQ(std::pair(found.worstX, found.worstY), std::pair(12, 7));
    EXPECT_FALSE(found.passes());
    EXPECT_NEAR(errorMap(a, b).row<float>(7)[12], 3, 1e-4);
    EXPECT_EQ(errorMap(a, b).row<float>(7)[11], 0);
    EXPECT_THROW(differenceOf(a, evenlyLit({10, 20}, 0)), Error);
}

TEST(DifferenceFigures, CodesFollowTheSrgbCurve) {
    for (int step = 0; step <= 20'000; ++step) {
        const auto light = static_cast<float>(std::pow(step / 20'000.0, 3));
        ASSERT_NEAR(shownCode(light), 255 * srgbCode(light), 1e-4) << light;
    }
}

TEST(DifferenceFigures, NotANumberIsTheWorstErrorEvenOnBothSides) {
    PixelBuffer broken = evenlyLit({4, 4}, 0.5);
    broken.row<float>(3)[3] = std::numeric_limits<float>::quiet_NaN();
    for (const Difference& found :
         {differenceOf(evenlyLit({4, 4}, 0.5), broken), differenceOf(broken, broken),
          unclampedDifference(broken, evenlyLit({4, 4}, 2))}) {
        EXPECT_EQ(found.largest, 255);
        EXPECT_EQ(std::pair(found.worstX, found.worstY), std::pair(1, 3));
        EXPECT_TRUE(std::isfinite(found.mean + found.psnr + found.meanDeltaE));
    }
}

TEST(DifferenceFigures, BeyondBlackAndWhiteOnlyTheUnclampedMeasureSeesAnError) {
    EXPECT_EQ(differenceOf(evenlyLit({3, 3}, 4), evenlyLit({3, 3}, 5)).largest, 0);
    EXPECT_NEAR(unclampedDifference(evenlyLit({3, 3}, 4), evenlyLit({3, 3}, 5)).largest,
                255 * (1 - srgbCode(0.8)), 1e-3);
    EXPECT_EQ(differenceOf(evenlyLit({3, 3}, -0.1), evenlyLit({3, 3}, -0.2)).largest, 0);
    EXPECT_NEAR(unclampedDifference(evenlyLit({3, 3}, -0.1), evenlyLit({3, 3}, -0.2)).largest,
                255 * (srgbCode(0.2) - srgbCode(0.1)), 1e-3);
}

TEST(DifferenceFigures, NeitherThreadsNorBandsChangeThem) {
    const Picture a = busyScene({90, 70});
    const Picture b = a.mapValues([](double value) { return value * 1.01; });
    const Difference whole = differenceOf(photoOf(a)->pixels, photoOf(b)->pixels);
    setThreadCount(1);
    DifferenceTally tally;
    for (const Rect band : {Rect{0, 0, 90, 1}, Rect{0, 1, 90, 69}})
        tally.add(photoOf(a.cut(band))->pixels, photoOf(b.cut(band))->pixels);
    setThreadCount(0);
    const Difference banded = tally.result();
    EXPECT_GT(whole.meanDeltaE, 0);
    EXPECT_EQ(
        std::tie(banded.mean, banded.psnr, banded.meanDeltaE, banded.pixelsPast, banded.worstX,
                 banded.worstY),
        std::tie(whole.mean, whole.psnr, whole.meanDeltaE, whole.pixelsPast, whole.worstX, whole.worstY));
}

TEST(HeatColors, GrowEvenlyLighterFromBlack) {
    const auto lightnessAt = [](double share) {
        const auto light = [color = heatColor(share)](int shift) {
            return srgbLight((color >> shift & 255) / 255.0);
        };
        return labFromLinearSrgb({light(16), light(8), light(0)}).lightness;
    };
    EXPECT_EQ(heatColor(0), 0xff000000);
    EXPECT_EQ(heatColor(7), heatColor(1));
    for (int step = 1; step <= 50; ++step) {
        EXPECT_GT(lightnessAt(step / 50.0), lightnessAt((step - 1) / 50.0));
        EXPECT_NEAR(lightnessAt(step / 50.0), 2 * step, 4);
    }
}

TEST(HeatColors, TheGainSetsWhichErrorIsBrightest) {
    const PixelBuffer errors = errorMap(evenlyLit({2, 1}, 0), evenlyLit({2, 1}, srgbLight(5.1 / 255)));
    EXPECT_EQ(heatMap(errors, 25, screen8).row<std::uint32_t>(0)[1], heatColor(0.5));
    const PixelBuffer hottest = heatMap(errors, 50, rgb8);
    const auto* codes = hottest.row<std::uint8_t>(0);
    EXPECT_EQ(0xff000000 | codes[3] << 16 | codes[4] << 8 | codes[5], heatColor(1));
}

} // namespace
} // namespace calotype::test
