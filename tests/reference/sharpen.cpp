#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

/// One channel, under a Gaussian that is cut off at `reach`.
Picture underLensBlur(const Picture& in, double sigma, int reach) {
    std::vector<double> weights;
    double total = 0;
    for (int d = -reach; d <= reach; ++d)
        total += weights.emplace_back(std::exp(-0.5 * std::pow(d / sigma, 2)));
    const auto along = [&](const Picture& picture, int dx, int dy) {
        return picture.withValues([&](int x, int y, int) {
            double sum = 0;
            for (int d = -reach; d <= reach; ++d)
                sum += weights[d + reach] * picture(x + d * dx, y + d * dy);
            return sum / total;
        });
    };
    return along(along(in, 1, 0), 0, 1);
}

Picture byRichardsonLucy(const Picture& seen, double sigma) {
    Picture guess = seen;
    for (const int exponent : {1, 3}) {
        const Picture blurred = underLensBlur(guess, sigma, 2);
        const Picture factors = underLensBlur(
            seen.withValues([&](int x, int y, int) { return seen(x, y) / blurred(x, y); }), sigma, 2);
        guess = guess.withValues(
            [&](int x, int y, int) { return guess(x, y) * std::pow(factors(x, y), exponent); });
    }
    return guess;
}

/// Of the root, over 5x5 pixels, to the first order: the variance, and the part that a plane explains.
std::pair<double, double> rootVarianceAround(const Picture& in, int x, int y) {
    const auto meanOf = [&](const auto& term) {
        double sum = 0;
        for (int dy = -2; dy <= 2; ++dy)
            for (int dx = -2; dx <= 2; ++dx)
                sum += term(in(x + dx, y + dy), dx, dy);
        return sum / 25;
    };
    const double mean = meanOf([](double value, int, int) { return value; });
    const double across = meanOf([](double value, int dx, int) { return value * dx / 2; });
    const double down = meanOf([](double value, int, int dy) { return value * dy / 2; });
    return {meanOf([&](double value, int, int) { return std::pow(value - mean, 2); }) / (4 * mean),
            meanOf([&](double, int dx, int dy) { return std::pow(across * dx + down * dy, 2); }) /
                (4 * mean)};
}

Picture sharpened(const Picture& in, const Values& values, const RenderRequest&) {
    const Picture lifted = in.mapValues([](double light) { return std::clamp(light, 0.0, 1e6) + 0.004; });
    const Picture seen = Picture(in.size(), 1).withValues([&](int x, int y, int) {
        return (lifted(x, y, 0) + 2 * lifted(x, y, 1) + lifted(x, y, 2)) / 4;
    });
    const Picture deconvolved = byRichardsonLucy(seen, values.number("capture_radius"));
    const Picture captured = seen.withValues([&](int x, int y, int) {
        return std::sqrt(std::lerp(seen(x, y), deconvolved(x, y), values.number("capture") / 100));
    });
    const double radius = values.number("radius");
    const Picture blurred = underLensBlur(captured, radius, static_cast<int>(std::ceil(3.75 * radius)));
    const double noise = 1.5 * std::pow(values.number("noise_floor") / 100, 2) + 1e-8;
    const double masked = noise + 0.0016 * std::pow(values.number("masking") / 100, 3);
    const double overshoot = 0.15 + values.number("detail") / 60;

    const Picture gains = seen.withValues([&](int x, int y, int) {
        const auto [variance, ofSlope] = rootVarianceAround(seen, x, y);
        const auto above = [](double power, double threshold) {
            return std::clamp((power / threshold - 1) / 3, 0.0, 1.0);
        };
        const double root = std::sqrt(seen(x, y));
        const double change =
            above(variance - 0.99 * ofSlope, noise) * (captured(x, y) - root) +
            values.number("amount") / 50 * above(variance, masked) * (captured(x, y) - blurred(x, y));
        const double wanted = root + std::pow(change, 3) / (change * change + noise / 2);
        double low = root;
        double high = root;
        for (int i = 0; i < 9; ++i) {
            const double other = std::sqrt(seen(x - 1 + i % 3, y - 1 + i / 3));
            low = std::min(low, other);
            high = std::max(high, other);
        }
        const double within = std::clamp(wanted, low, high);
        const double limit =
            overshoot * std::min(std::sqrt(variance), wanted > high ? 0.3 * high : 0.2 * low);
        const double sharp = within + (wanted - within) * limit / (std::abs(wanted - within) + limit + 1e-12);
        return sharp * sharp / seen(x, y) - 1;
    });
    return in.withValues([&](int x, int y, int c) { return in(x, y, c) + lifted(x, y, c) * gains(x, y); });
}

const Reference sharpen("sharpen", sharpened);

} // namespace
} // namespace calotype::test
