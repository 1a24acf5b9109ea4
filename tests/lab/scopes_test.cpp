#include "engine/lab/scopes.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace calotype::test {
namespace {

using ScopeCodes = std::array<int, 3>;

PixelBuffer scopePicture(Size size, const std::function<ScopeCodes(int x, int y)>& codesAt) {
    PixelBuffer pixels(size, screen8);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto [red, green, blue] = codesAt(x, y);
            pixels.row<std::uint32_t>(y)[x] = 0xff000000U | red << 16 | green << 8 | blue;
        }
    }
    return pixels;
}

PixelBuffer flatScopePicture(ScopeCodes codes) {
    return scopePicture({64, 48}, [&](int, int) { return codes; });
}

struct TracePlace {
    double x = 0;
    double y = 0;
    double mass = 0;
};

/// The centre of mass of a part, with pixel (0, 0) at (0, 0).
TracePlace traceIn(const Density& density, Rect part) {
    TracePlace sums;
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            const double mass = density.at(x, y);
            sums = {sums.x + mass * x, sums.y + mass * y, sums.mass + mass};
        }
    }
    return {sums.x / sums.mass, sums.y / sums.mass, sums.mass};
}

TEST(Waveform, ARampIsAThinDiagonal) {
    const PixelBuffer ramp = scopePicture({256, 40}, [](int x, int) { return ScopeCodes{x, x, x}; });
    for (const Size size : {Size{256, 256}, Size{101, 77}, Size{555, 400}}) {
        const Density trace = waveformOf(ramp, Signal::Luma, size);
        for (int x = 0; x < size.width; ++x) {
            const double level = (size.height - 1) * (1 - x / (size.width - 1.0));
            const TracePlace column = traceIn(trace, {x, 0, 1, size.height});
            ASSERT_NEAR(column.y, level, 0.6) << x << " of " << size.width;
            const Rect near = Rect{x, static_cast<int>(level) - 3, 1, 8}.intersected(Rect::of(size));
            ASSERT_GT(traceIn(trace, near).mass, 0.999 * column.mass);
        }
    }
}

TEST(Waveform, EachSignalStandsAtItsOwnLevel) {
    const PixelBuffer picture = flatScopePicture({200, 100, 30});
    const auto code = [&](Signal signal) {
        return 255 - traceIn(waveformOf(picture, signal, {10, 256}), {0, 0, 10, 256}).y;
    };
    EXPECT_NEAR(code(Signal::Red), 200, 0.01);
    EXPECT_NEAR(code(Signal::Green), 100, 0.01);
    EXPECT_NEAR(code(Signal::Blue), 30, 0.01);
    EXPECT_NEAR(code(Signal::Luma), 0.2126 * 200 + 0.7152 * 100 + 0.0722 * 30, 0.01);
}

TEST(Waveform, AnEvenSpreadHasNoBandsAtAnyHeight) {
    // With 86 rows, two codes in three are missing.
    for (const int step : {1, 3}) {
        const PixelBuffer ramp =
            scopePicture({8, 255 / step + 1}, [&](int, int y) { return ScopeCodes{y * step, 0, 0}; });
        for (const int height : {97, 170, 256, 300, 701}) {
            const Density trace = waveformOf(ramp, Signal::Red, {5, height});
            for (int y = height / 20; y < height - height / 20; ++y)
                ASSERT_NEAR(trace.at(2, y), 1, 0.02) << "row " << y << " of " << height << ", step " << step;
        }
    }
}

TEST(Waveform, NothingLiesBetweenTheSidesOfAHardEdge) {
    const PixelBuffer edge =
        scopePicture({4, 20}, [](int, int y) { return ScopeCodes{y < 5 ? 255 : 0, 0, 0}; });
    const Density trace = waveformOf(edge, Signal::Red, {1, 256});
    EXPECT_FLOAT_EQ(trace.at(0, 0), 64);
    EXPECT_FLOAT_EQ(trace.at(0, 255), 192);
    EXPECT_FLOAT_EQ(std::accumulate(trace.values.begin(), trace.values.end(), 0.0F), 256);
}

TEST(Vectorscope, ColourBarsLandWhereBt709PutsThem) {
    // Cb and Cr of 75% bars in 8-bit video, where 224 codes span the range.
    const std::array<std::pair<ScopeCodes, std::array<int, 2>>, 7> bars{{{{191, 191, 191}, {128, 128}},
                                                                         {{191, 191, 0}, {44, 136}},
                                                                         {{0, 191, 191}, {147, 44}},
                                                                         {{0, 191, 0}, {63, 52}},
                                                                         {{191, 0, 191}, {193, 204}},
                                                                         {{191, 0, 0}, {109, 212}},
                                                                         {{0, 0, 191}, {212, 120}}}};
    const PixelBuffer picture = scopePicture({70, 30}, [&](int x, int) { return bars[x / 10].first; });
    const Density trace = vectorscopeOf(picture, 225, 112.5 / 224);
    for (const auto& [codes, video] : bars) {
        const int x = video[0] - 16;
        const int y = 240 - video[1];
        const TracePlace dot = traceIn(trace, Rect{x, y, 1, 1}.grown(3));
        EXPECT_NEAR(dot.x, x, 0.6);
        EXPECT_NEAR(dot.y, y, 0.6);
        EXPECT_NEAR(dot.mass / trace.size.area(), 1.0 / 7, 1e-4);
    }
}

TEST(Vectorscope, EveryGreyIsInTheMiddle) {
    const PixelBuffer ramp = scopePicture({256, 8}, [](int x, int) { return ScopeCodes{x, x, x}; });
    const TracePlace dot = traceIn(vectorscopeOf(ramp, 201, 0.5), {98, 98, 5, 5});
    EXPECT_NEAR(dot.x, 100, 0.01);
    EXPECT_NEAR(dot.y, 100, 0.01);
    EXPECT_NEAR(dot.mass / (201 * 201), 1, 1e-4);
}

TEST(Vectorscope, MagnifiedCodesShowNoLattice) {
    const PixelBuffer colors =
        scopePicture({512, 512}, [](int x, int y) { return ScopeCodes{112 + x / 16, 128, 112 + y / 16}; });
    // Four pixels to a code. The colours beyond the edge are left out.
    const Density trace = vectorscopeOf(colors, 81, 5.0 / 255);
    for (int y = 10; y < 70; ++y) {
        for (int x = 10; x < 70; ++x)
            ASSERT_NEAR(trace.at(x, y) / trace.at(40, 40), 1, 0.35) << x << ", " << y;
    }
}

TEST(Vectorscope, SkinLiesNearItsLine) {
    // The ColorChecker's dark and light skin.
    for (const auto [red, green, blue] : {ScopeCodes{115, 82, 68}, ScopeCodes{194, 150, 130}}) {
        const CbCr skin = cbCrOf(red / 255.0, green / 255.0, blue / 255.0);
        EXPECT_NEAR(std::atan2(skin.cr, skin.cb) * 180 / std::numbers::pi, skinToneDegrees, 5);
    }
}

TEST(Scopes, TracesGlowInTheirColourOnBlack) {
    const PixelBuffer red = flatScopePicture({191, 0, 0});
    const PixelBuffer parade = drawWaveform(red, Signal::Red, {8, 256});
    const std::uint32_t lit = parade.row<std::uint32_t>(64)[4];
    EXPECT_GT(lit >> 16 & 0xff, (lit & 0xff) + 60);
    EXPECT_EQ(parade.row<std::uint32_t>(128)[4], 0xff000000);

    const PixelBuffer wheel = drawVectorscope(red, 225, 112.5 / 224);
    const std::uint32_t dot = wheel.row<std::uint32_t>(28)[93];
    EXPECT_GT(dot >> 16 & 0xff, (dot >> 8 & 0xff) + 60);
    EXPECT_EQ(wheel.row<std::uint32_t>(112)[112], 0xff000000);
}

TEST(Scopes, TakeEmptyAndTinyPictures) {
    EXPECT_EQ(waveformOf({}, Signal::Luma, {2, 2}).values, std::vector<float>(4));
    EXPECT_EQ(vectorscopeOf({}, 3, 0.5).values, std::vector<float>(9));
    const PixelBuffer white = scopePicture({1, 1}, [](int, int) { return ScopeCodes{255, 255, 255}; });
    const Density trace = waveformOf(white, Signal::Luma, {3, 50});
    EXPECT_GT(trace.at(2, 0), 50);
    EXPECT_EQ(trace.at(2, 2), 0);
    EXPECT_GT(waveformOf(white, Signal::Luma, {1, 1}).at(0, 0), 0);
}

} // namespace
} // namespace calotype::test
