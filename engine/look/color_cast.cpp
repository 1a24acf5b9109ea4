#include "engine/look/color_cast.h"

#include <algorithm>
#include <cmath>

// Colours are two logarithms here. Warmth is that of red over blue, which runs along the black-body line;
// greenness is the distance from that line.

namespace calotype {

namespace {

constexpr double greennessPerWarmth = 0.16;

struct CastAxis {
    double first, step;
    int count;
    double greySpread;  ///< How much grey things differ under one light.
    double lightSpread; ///< How wrong a camera's white balance commonly is.

    double at(int bin) const { return first + bin * step; }
    int binOf(double value) const { return static_cast<int>(std::lround((value - first) / step)); }
};

constexpr CastAxis warmthAxis{-1.2, 0.04, 81, 0.12, 0.65};
constexpr CastAxis greennessAxis{-0.3, 0.015, 41, 0.035, 0.07};

double bell(double distance, double spread) {
    return std::exp(-0.5 * (distance / spread) * (distance / spread));
}

struct CastVote {
    double warmth = 0, greenness = 0, weight = 0;
};

/// Bright pixels count most, since they are the likeliest to be white, and plain areas such as a sky least.
std::vector<CastVote> castVotesIn(const Miniature& picture) {
    const auto lightAround = [&](int x, int y) {
        return std::max(luminanceOf(picture.at(std::max(x, 0), std::max(y, 0))), 1e-4f);
    };
    std::vector<double> weights(std::size_t{warmthAxis.count} * greennessAxis.count);
    double total = 0;
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const Miniature::Light& light = picture.at(x, y);
            if (std::ranges::max(light) > 0.97f || std::ranges::min(light) < 1e-4f)
                continue;
            const float here = lightAround(x, y);
            const double edge = std::abs(std::log(here / lightAround(x - 1, y))) +
                                std::abs(std::log(here / lightAround(x, y - 1)));
            const double weight = here * std::sqrt(here) * (std::min(edge, 0.3) + 0.03);
            total += weight;
            const double warmth = std::log(light[0] / light[2]);
            const int row = warmthAxis.binOf(warmth);
            const int column = greennessAxis.binOf(std::log(light[1] / std::sqrt(light[0] * light[2])) -
                                                   greennessPerWarmth * warmth);
            if (row >= 0 && row < warmthAxis.count && column >= 0 && column < greennessAxis.count)
                weights[row * greennessAxis.count + column] += weight;
        }
    }
    std::vector<CastVote> votes;
    for (int bin = 0; bin < std::ssize(weights); ++bin) {
        if (weights[bin] > 0)
            votes.push_back({warmthAxis.at(bin / greennessAxis.count),
                             greennessAxis.at(bin % greennessAxis.count), weights[bin] / total});
    }
    return votes;
}

/// The share of the votes that would be grey under this light.
double supportFor(const CastVote& light, const std::vector<CastVote>& votes) {
    double support = 0;
    for (const CastVote& vote : votes) {
        if (std::abs(vote.warmth - light.warmth) < 3 * warmthAxis.greySpread)
            support += vote.weight * bell(vote.warmth - light.warmth, warmthAxis.greySpread) *
                       bell(vote.greenness - light.greenness, greennessAxis.greySpread);
    }
    return support;
}

} // namespace

Vector3 colorCastOf(const Miniature& picture) {
    const std::vector<CastVote> votes = castVotesIn(picture);
    CastVote sum;
    double support = 0;
    for (int row = 0; row < warmthAxis.count; row += 2) {
        for (int column = 0; column < greennessAxis.count; column += 2) {
            const CastVote light{warmthAxis.at(row), greennessAxis.at(column)};
            const double share = supportFor(light, votes);
            const double belief = std::pow(share * bell(light.warmth, warmthAxis.lightSpread) *
                                               bell(light.greenness, greennessAxis.lightSpread),
                                           2);
            sum = {sum.warmth + belief * light.warmth, sum.greenness + belief * light.greenness,
                   sum.weight + belief};
            support += belief * share;
        }
    }
    if (sum.weight < 1e-12)
        return {1, 1, 1};
    // With little that looks grey, the camera's choice is the better guess.
    const double evidence = std::pow(support / sum.weight / 0.1, 2);
    const double trust = evidence / (evidence + 1) / sum.weight;
    const double warmth = sum.warmth * trust;
    return {std::exp(warmth / 2), std::exp(sum.greenness * trust + greennessPerWarmth * warmth),
            std::exp(-warmth / 2)};
}

} // namespace calotype
