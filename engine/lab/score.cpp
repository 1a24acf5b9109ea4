#include "engine/lab/score.h"

#include "engine/core/parallel.h"

#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace calotype {

namespace {

constexpr int ssimTaps = Scorer::window;
constexpr int ssimStrip = 128; ///< Samples of a row that are worked on together, within the first cache.
constexpr int ssimOverhang = 3 * (ssimTaps - 1);

/// Whole vectors, or the compiler leaves the loops scalar.
using SsimRow = std::array<double, std::size_t{16} * ceilDivide(ssimStrip + ssimOverhang, 16)>;
using SsimWeights = std::array<double, ssimTaps>;
/// With s and d the sum and the difference of the two pictures: s, d, s² and d². They say as much as the
/// paper's five moments.
using SsimMoments = std::array<SsimRow, 4>;

SsimWeights ssimWeights() {
    std::array<double, ssimTaps> bell{};
    for (int i = 0; i < ssimTaps; ++i)
        bell[i] = std::exp(-std::pow((i - (ssimTaps - 1) / 2.0) / 1.5, 2) / 2);
    const double total = std::accumulate(bell.begin(), bell.end(), 0.0);
    SsimWeights weights{};
    for (int i = 0; i < ssimTaps; ++i)
        weights[i] = bell[i] / total;
    return weights;
}

void readSsimMoments(const std::uint16_t* a, const std::uint16_t* b, int count, SsimMoments& moments) {
    for (int i = 0; i < count; ++i) {
        const double sum = (a[i] + b[i]) * (1.0 / 65535);
        const double difference = (a[i] - b[i]) * (1.0 / 65535);
        moments[0][i] = sum;
        moments[1][i] = difference;
        moments[2][i] = sum * sum;
        moments[3][i] = difference * difference;
    }
}

/// Of the windows that start at each of `count` samples. `rows` is a ring, whose top is `top`.
double ssimOfRow(const std::vector<SsimMoments>& rows, int top, int count, const SsimWeights& weights) {
    SsimMoments means{};
    for (std::size_t moment = 0; moment < means.size(); ++moment) {
        SsimRow down{};
        for (int tap = 0; tap < ssimTaps; ++tap) {
            const auto& row = rows[(top + tap) % ssimTaps][moment];
            for (std::size_t i = 0; i < down.size(); ++i)
                down[i] += weights[tap] * row[i];
        }
        for (int tap = 0; tap < ssimTaps; ++tap) {
            for (int i = 0; i < ssimStrip; ++i)
                means[moment][i] += weights[tap] * down[i + 3 * tap];
        }
    }
    constexpr double twoC1 = 2 * 0.01 * 0.01;
    constexpr double twoC2 = 2 * 0.03 * 0.03;
    std::array<double, ssimStrip> similarity{};
    for (int i = 0; i < ssimStrip; ++i) {
        const double sum = means[0][i] * means[0][i];
        const double difference = means[1][i] * means[1][i];
        const double sumVariance = means[2][i] - sum + twoC2;
        const double differenceVariance = means[3][i] - difference;
        similarity[i] = (sum + twoC1 - difference) * (sumVariance - differenceVariance) /
                        ((sum + twoC1 + difference) * (sumVariance + differenceVariance));
    }
    return std::accumulate(similarity.begin(), similarity.begin() + count, 0.0);
}

double ssimOfStrip(const PixelBuffer& a, const PixelBuffer& b, int first, int count) {
    const SsimWeights weights = ssimWeights();
    std::vector<SsimMoments> rows(ssimTaps);
    double total = 0;
    for (int y = 0; y < a.size().height; ++y) {
        readSsimMoments(a.row<std::uint16_t>(y) + first, b.row<std::uint16_t>(y) + first,
                        count + ssimOverhang, rows[y % ssimTaps]);
        if (y >= ssimTaps - 1)
            total += ssimOfRow(rows, y + 1, count, weights);
    }
    return total;
}

double squaredErrorOfRow(const std::uint16_t* a, const std::uint16_t* b, int count) {
    std::int64_t total = 0;
    for (int i = 0; i < count; ++i)
        total += std::int64_t{a[i] - b[i]} * (a[i] - b[i]);
    return static_cast<double>(total);
}

/// In a fixed order, so that the number of threads does not show.
double sumInParallel(int count, const std::function<double(int)>& term) {
    std::vector<double> terms(count);
    parallelFor(count, [&](int i) { terms[i] = term(i); });
    return std::accumulate(terms.begin(), terms.end(), 0.0);
}

} // namespace

std::optional<int> bestScore(std::span<const std::optional<Score>> scores, Metric metric) {
    const auto figure = metric == Metric::Psnr ? &Score::psnr : &Score::ssim;
    std::optional<int> best;
    for (int i = 0; i < std::ssize(scores); ++i) {
        if (scores[i] && (!best || (*scores[i]).*figure > (*scores[*best]).*figure))
            best = i;
    }
    return best;
}

void Scorer::add(const PixelBuffer& picture, const PixelBuffer& reference) {
    const int rowSamples = 3 * picture.size().width;
    const int height = picture.size().height;
    const int counted = samples_ > 0 ? window - 1 : 0;
    squaredErrors_ += sumInParallel(height - counted, [&](int row) {
        return squaredErrorOfRow(picture.row<std::uint16_t>(counted + row),
                                 reference.row<std::uint16_t>(counted + row), rowSamples);
    });
    samples_ += std::int64_t{rowSamples} * (height - counted);

    const int across = rowSamples - ssimOverhang;
    similarities_ += sumInParallel(ceilDivide(across, ssimStrip), [&](int strip) {
        return ssimOfStrip(picture, reference, strip * ssimStrip,
                           std::min(ssimStrip, across - strip * ssimStrip));
    });
    windows_ += std::int64_t{across} * (height - window + 1);
}

Score Scorer::score() const {
    const double meanError = squaredErrors_ / static_cast<double>(samples_);
    return {.psnr = meanError > 0 ? 10 * std::log10(65535.0 * 65535.0 / meanError) : HUGE_VAL,
            .ssim = similarities_ / static_cast<double>(windows_)};
}

} // namespace calotype
