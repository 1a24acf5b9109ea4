#include "engine/color/sensor_levels.h"
#include "tests/reference/reference.h"

#include <numbers>

namespace calotype::test {
namespace {

Picture halfOfLevel(const Picture& in) {
    constexpr std::array weights{0.125, 0.375, 0.375, 0.125};
    return Picture({(in.size().width + 1) / 2, (in.size().height + 1) / 2}, 3)
        .withValues([&](int x, int y, int channel) {
            double sum = 0;
            for (int i = 0; i < 16; ++i)
                sum += weights[i % 4] * weights[i / 4] * in(2 * x - 1 + i % 4, 2 * y - 1 + i / 4, channel);
            return sum;
        });
}

Picture levelEnlarged(const Picture& in, Size size) {
    return Picture(size, 3).withValues([&](int x, int y, int channel) {
        const auto along = [&](int row) {
            return std::lerp(in(x / 2, row, channel), in(x / 2 + x % 2 * 2 - 1, row, channel), 0.25);
        };
        return std::lerp(along(y / 2), along(y / 2 + y % 2 * 2 - 1), 0.25);
    });
}

/// Of the orthonormal 3x3 cosine transform. Both indices count along rows.
double cosineBasis(int frequency, int position) {
    static const auto table = [] {
        const auto axis = [](int k, int i) {
            return std::sqrt((k == 0 ? 1.0 : 2.0) / 3) * std::cos(std::numbers::pi * k * (i + 0.5) / 3);
        };
        std::array<double, 81> values{};
        for (int i = 0; i < 81; ++i)
            values[i] = axis(i / 27, i % 9 / 3) * axis(i / 9 % 3, i % 3);
        return values;
    }();
    return table[frequency * 9 + position];
}

/// The noise in the luma of the 3x3 block around a pixel.
std::array<double, 9> noiseInBlock(const Picture& in, int x, int y, const Vector3& spectrum,
                                   double threshold) {
    std::array<double, 9> frequencies{};
    std::array<double, 9> powers{};
    double context = 0;
    for (int k = 1; k < 9; ++k) {
        for (int i = 0; i < 9; ++i)
            frequencies[k] += cosineBasis(k, i) * in(x - 1 + i % 3, y - 1 + i / 3);
        powers[k] = std::pow(frequencies[k] / (threshold * spectrum[k % 3] * spectrum[k / 3]), 2);
        context += 0.06 * powers[k];
    }
    std::array<double, 9> noise{};
    for (int k = 1; k < 9; ++k)
        for (int i = 0; i < 9; ++i)
            noise[i] += cosineBasis(k, i) * frequencies[k] / (1 + std::pow(powers[k] + context, 2));
    return noise;
}

/// The mean over the nine blocks that hold each pixel.
Picture lumaNoiseOf(const Picture& in, const Values& values, int level) {
    const double luminance = values.number("luminance") / 50;
    const Vector3 spectrum =
        std::array<Vector3, 3>{{{1, 0.98, 0.85}, {0.95, 0.79, 0.61}, {0.96, 0.73, 0.52}}}[std::min(level, 2)];
    const double threshold = (level == 0 ? 3.2 : 2.3) * std::exp2(std::max(luminance - 1, 0.0) - level);
    Picture columns(in.size(), 3);
    for (int y = -1; y <= in.size().height; ++y) {
        for (int x = 0; x < in.size().width; ++x) {
            const std::array<double, 9> noise = noiseInBlock(in, x, y, spectrum, threshold);
            for (int i = 0; i < 9; ++i)
                if (const int row = y - 1 + i / 3; row >= 0 && row < in.size().height)
                    columns.at(x, row, i % 3) += noise[i] / 9;
        }
    }
    return columns;
}

Picture levelDenoised(const Picture& noisy, const Values& values, bool demosaiced, int level) {
    if (level == 5)
        return noisy;
    const Picture smaller = halfOfLevel(noisy);
    const Picture coarse = levelEnlarged(smaller, noisy.size());
    const Picture base = levelEnlarged(levelDenoised(smaller, values, demosaiced, level + 1), noisy.size());
    const Picture band =
        noisy.withValues([&](int x, int y, int c) { return noisy(x, y, c) - coarse(x, y, c); });
    const Picture noise = lumaNoiseOf(
        band.withValues([&](int x, int y, int c) { return band(x, y, c) + base(x, y, c); }), values, level);

    const double color = values.number("color") / 100;
    const int reach = level == 0 ? 1 : 2;
    const double unit = std::pow(2 * reach + 1, 2) * std::pow(32, color - 0.5) / std::pow(4, level);
    const double threshold =
        (demosaiced ? Vector3{0.45, 0.6, 1} : Vector3{4.5, 1.7, 1.3})[std::min(level, 2)];
    return Picture::generate(noisy.size(), [&](int x, int y) {
        std::vector<Vector3> window;
        for (int row = y - reach; row <= y + reach; ++row) {
            for (int column = x - reach; column <= x + reach; ++column) {
                window.push_back(band.rgb(column, row));
                const int inside = std::clamp(column, 0, noisy.size().width - 1);
                window.back()[0] -=
                    noise(inside + 1, row, 0) + noise(inside, row, 1) + noise(inside - 1, row, 2);
            }
        }
        Vector3 products{0.7 * unit, 0, 0};
        for (const Vector3& pixel : window)
            for (int axis = 0; axis < 3; ++axis)
                products[axis] += pixel[0] * pixel[axis];
        const auto unexplained = [&](const Vector3& pixel, int axis) {
            return pixel[axis] - products[axis] / products[0] * pixel[0];
        };
        double rest = 0;
        for (const Vector3& pixel : window)
            rest += std::pow(unexplained(pixel, 1), 2) + std::pow(unexplained(pixel, 2), 2);
        const double removed = 1 / (1 + std::pow(rest / (threshold * unit), 3));
        const Vector3& own = window[window.size() / 2];
        return Vector3{base(x, y, 0) + own[0], base(x, y, 1) + own[1] - removed * unexplained(own, 1),
                       base(x, y, 2) + own[2] - removed * unexplained(own, 2)};
    });
}

Picture denoisedByPyramid(const Picture& in, const Values& values, const RenderRequest& request) {
    const Photo& photo = *request.photo;
    const double shot = std::pow(values.number("shot_noise") / 100, 2);
    if (shot + values.number("read_noise") == 0)
        return in;
    const Vector3 gains = photo.isMosaic() ? clipLevels(*photo.sensor) : Vector3{1, 1, 1};
    Vector3 precisions{1, 1, 1};
    if (photo.isMosaic()) {
        const Mosaic& mosaic = *photo.sensor->mosaic;
        precisions = {};
        for (const int color : mosaic.colors)
            precisions[color] += 1 / (gains[color] * mosaic.period * mosaic.period);
    }
    const double total = precisions[0] + precisions[1] + precisions[2];
    Matrix3 axes;
    const double gain =
        (precisions[0] * gains[0] + precisions[1] * gains[1] + precisions[2] * gains[2]) / total;
    for (int color = 0; color < 3; ++color) {
        const double share = precisions[color] / total;
        const auto chroma = [&](int other) {
            return ((color == other ? 1 : 0) - share) / std::sqrt(1 / precisions[other] - 1 / total) /
                   values.number("color_noise") / std::pow(gains[other] / gain, 0.25);
        };
        axes.rows[0][color] = share * std::sqrt(total);
        axes.rows[1][color] = chroma(0);
        axes.rows[2][color] = chroma(2);
    }

    const double read = std::max({values.number("read_noise") / 100 * std::sqrt(gain), 2 * shot, 1e-5});
    const Picture roots = in.mapValues([&](double value) {
        const double light = std::clamp(value, -1e4, 1e4);
        return 2 * light / (std::sqrt(shot * std::abs(light) + read * read) + read);
    });
    const Picture clean =
        levelDenoised(roots.mapColors([&](const Vector3& rgb) { return axes * rgb; }), values,
                      photo.isMosaic(), 0)
            .mapColors([back = axes.inverse()](const Vector3& color) { return back * color; });
    const double luma = std::min(values.number("luminance") / 50, 1.0) * (1 - values.number("detail") / 200);
    const double chroma = std::min(values.number("color") / 25, 1.0);
    const Matrix3 removed = axes.inverse() * Matrix3::diagonal({luma, chroma, chroma}) * axes;
    return in.withValues([&](int x, int y, int c) {
        const double noise = (removed * roots.rgb(x, y))[c] - (removed * clean.rgb(x, y))[c];
        return in(x, y, c) - noise * (read + shot * std::abs(clean(x, y, c)) / 2);
    });
}

const Reference denoise("denoise", denoisedByPyramid);

} // namespace
} // namespace calotype::test
