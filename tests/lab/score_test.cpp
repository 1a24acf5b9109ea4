#include "engine/lab/noise.h"
#include "engine/lab/score.h"
#include "tests/support/rendering.h"

#include <cmath>

namespace calotype::test {
namespace {

PixelBuffer sixteenBits(const Picture& codes) {
    PixelBuffer pixels(codes.size(), rgb16);
    for (int y = 0; y < codes.size().height; ++y) {
        for (int i = 0; i < 3 * codes.size().width; ++i)
            pixels.row<std::uint16_t>(y)[i] =
                std::lround(std::clamp(codes(i / 3, y, i % 3), 0.0, 255.0) * 257);
    }
    return pixels;
}

Score scoreOfCodes(const Picture& a, const Picture& b) {
    Scorer scorer;
    scorer.add(sixteenBits(a), sixteenBits(b));
    return scorer.score();
}

/// Equations 13 to 16 of the paper, as they stand.
double plainSsimAt(const Picture& a, const Picture& b, int x, int y, int channel) {
    const auto mean = [&](const auto& term) {
        double sum = 0;
        double weights = 0;
        for (int dy = -5; dy <= 5; ++dy) {
            for (int dx = -5; dx <= 5; ++dx) {
                const double weight = std::exp(-(dx * dx + dy * dy) / (2 * 1.5 * 1.5));
                sum += weight * term(a(x + dx, y + dy, channel), b(x + dx, y + dy, channel));
                weights += weight;
            }
        }
        return sum / weights;
    };
    const double ma = mean([](double p, double) { return p; });
    const double mb = mean([](double, double q) { return q; });
    const double variances =
        mean([&](double p, double q) { return (p - ma) * (p - ma) + (q - mb) * (q - mb); });
    const double covariance = mean([&](double p, double q) { return (p - ma) * (q - mb); });
    const double c1 = std::pow(0.01 * 255, 2);
    const double c2 = std::pow(0.03 * 255, 2);
    return (2 * ma * mb + c1) * (2 * covariance + c2) / ((ma * ma + mb * mb + c1) * (variances + c2));
}

Picture flatCodes(Size size, double code) {
    return Picture::generate(size, [=](int, int) { return Vector3{code, code, code}; });
}

TEST(Score, MatchesThePapersFormulaInDoubles) {
    const Size size{97, 19};
    const auto whole = [](double code) {
        return std::round(std::clamp(code, 0.0, 255.0));
    };
    const Picture busy = busyScene(size).mapValues([&](double light) { return whole(light * 255); });
    for (const Picture& a : {busy, flatCodes(size, 250)}) {
        for (const double sigma : {1.0, 30.0}) {
            int index = 0;
            const Picture b =
                a.mapValues([&](double code) { return whole(code + sigma * normalDeviate(3, index++)); });
            double sum = 0;
            for (int y = 5; y < size.height - 5; ++y) {
                for (int i = 15; i < 3 * (size.width - 5); ++i)
                    sum += plainSsimAt(a, b, i / 3, y, i % 3);
            }
            EXPECT_NEAR(scoreOfCodes(a, b).ssim, sum / (3 * 87 * 9), 1e-9) << sigma;
        }
    }
}

TEST(Score, HasTheKnownValues) {
    const Size size{16, 12};
    const Picture busy = busyScene(size).mapValues([](double light) { return light * 255; });
    EXPECT_EQ(scoreOfCodes(busy, busy).ssim, 1);
    EXPECT_EQ(scoreOfCodes(busy, busy).psnr, HUGE_VAL);

    // Flat pictures leave only the term for luminance.
    const Score flat = scoreOfCodes(flatCodes(size, 100), flatCodes(size, 110));
    EXPECT_NEAR(flat.psnr, 28.1308, 1e-4);
    EXPECT_NEAR(flat.ssim, 22006.5025 / 22106.5025, 1e-9);
    EXPECT_EQ(scoreOfCodes(flatCodes(size, 0), flatCodes(size, 255)).psnr, 0);

    const Picture checks = flatCodes(size, 0).withValues([](int x, int y, int) { return (x + y) % 2 * 255; });
    EXPECT_NEAR(scoreOfCodes(checks, checks.mapValues([](double code) { return 255 - code; })).ssim, -0.9964,
                1e-4);
}

TEST(Score, TheBestIsTheFirstOfTheHighestByTheChosenMetric) {
    const std::vector<std::optional<Score>> scores{std::nullopt, Score{30, 0.8}, Score{29, 0.9},
                                                   Score{30, 0.9}};
    EXPECT_EQ(bestScore(scores, Metric::Psnr), 1);
    EXPECT_EQ(bestScore(scores, Metric::Ssim), 2);
    EXPECT_EQ(bestScore(std::span(scores).first(1), Metric::Psnr), std::nullopt);
}

TEST(Noise, IsGaussianAndWhite) {
    constexpr int count = 400'000;
    std::array<double, 4> moments{};
    double neighbours = 0;
    double seeds = 0;
    int beyondThree = 0;
    for (int i = 0; i < count; ++i) {
        const double value = normalDeviate(1, i);
        for (int power = 1; power <= 4; ++power)
            moments[power - 1] += std::pow(value, power) / count;
        neighbours += value * normalDeviate(1, i + 1) / count;
        seeds += value * normalDeviate(2, i) / count;
        beyondThree += std::abs(value) > 3 ? 1 : 0;
    }
    for (const double zero : {moments[0], moments[1] - 1, neighbours, seeds})
        EXPECT_NEAR(zero, 0, 0.007);
    EXPECT_NEAR(moments[2], 0, 0.02);
    EXPECT_NEAR(moments[3], 3, 0.06);
    EXPECT_NEAR(beyondThree, 0.0027 * count, 130);
}

TEST(Noise, IsTheSameOnEveryPlatform) {
    const auto clean = photoOf(flatCodes({4, 2}, srgbLight(128 / 255.0)), PhotoKind::Rgb8);
    const Picture noisy(withNoise(*clean, {.sigma = 25, .seed = 7})->pixels);
    EXPECT_EQ(noisy.cut({2, 1, 2, 1}).values(), (std::vector<double>{206, 139, 136, 94, 164, 125}));
}

TEST(Noise, HasItsSigmaInSrgbCodesForEveryKindOfPhoto) {
    for (const PhotoKind kind : {PhotoKind::Float, PhotoKind::Rgb8, PhotoKind::Grey16}) {
        const auto clean = photoOf(flatCodes({128, 96}, 0.2), kind);
        const Picture before = render(neutralRequest(clean)).mapValues(srgbCode);
        const Picture after = render(neutralRequest(withNoise(*clean, {.sigma = 12}))).mapValues(srgbCode);
        double squares = 0;
        for (std::size_t i = 0; i < before.values().size(); ++i)
            squares += std::pow(255 * (after.values()[i] - before.values()[i]), 2);
        EXPECT_NEAR(std::sqrt(squares / before.values().size()), 12, 0.25) << nameOf(kind);
    }
}

TEST(Noise, GoesOnARawsBalancedSamples) {
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans, PhotoKind::LinearRaw}) {
        const auto clean = photoOf(flatCodes({128, 96}, 0.2), kind);
        const Sensor& sensor = *clean->sensor;
        const auto codesOf = [&](const Photo& photo) {
            const Picture counts(photo.pixels);
            return counts.withValues([&](int x, int y, int channel) {
                const int color = sensor.mosaic ? sensor.mosaic->colorAt(x, y) : channel;
                const int place =
                    y % sensor.blackPeriod.height * sensor.blackPeriod.width + x % sensor.blackPeriod.width;
                const double black = sensor.black[place * counts.channels() + channel];
                return 255 * srgbCode((counts(x, y, channel) - black) / (sensor.white[color] - black) *
                                      sensor.multipliers[color]);
            });
        };
        const Picture before = codesOf(*clean);
        const Picture after = codesOf(*withNoise(*clean, {.sigma = 12}));
        double squares = 0;
        for (std::size_t i = 0; i < before.values().size(); ++i)
            squares += std::pow(after.values()[i] - before.values()[i], 2);
        EXPECT_NEAR(std::sqrt(squares / before.values().size()), 12, 0.25) << nameOf(kind);
        EXPECT_EQ(Picture(withNoise(*clean, {.sigma = 0})->pixels).values(), Picture(clean->pixels).values());
    }
}

} // namespace
} // namespace calotype::test
