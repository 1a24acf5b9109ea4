#include "engine/lab/scopes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace calotype {

namespace {

using ScopeColor = std::array<float, 3>;

constexpr int scopeCodes = 256;
constexpr ScopeColor rec709Luma{0.2126F, 0.7152F, 0.0722F};

ScopeColor codesOfScreenPixel(std::uint32_t pixel) {
    return {static_cast<float>(pixel >> 16 & 0xff), static_cast<float>(pixel >> 8 & 0xff),
            static_cast<float>(pixel & 0xff)};
}

float signalOf(std::uint32_t pixel, Signal signal) {
    const ScopeColor codes = codesOfScreenPixel(pixel);
    if (signal != Signal::Luma)
        return codes[static_cast<int>(signal) - static_cast<int>(Signal::Red)];
    return std::min(rec709Luma[0] * codes[0] + rec709Luma[1] * codes[1] + rec709Luma[2] * codes[2], 255.0F);
}

/// A row for each of the picture's columns, from white to black. A small picture has too few pixels for a
/// smooth trace, so each is spread over the levels between it and the next, which a larger one would hold.
Density levelsByColumn(const PixelBuffer& picture, Signal signal) {
    constexpr float hardEdge = 40; // Across one, nothing lies between.
    const auto [width, height] = picture.size();
    Density levels{{scopeCodes, width}};
    for (int x = 0; x < width; ++x) {
        std::array<double, scopeCodes + 2> steps{};
        const auto stepAt = [&](float place, double by) {
            const int whole = static_cast<int>(place);
            steps[whole] += by * (1 - (place - whole));
            steps[whole + 1] += by * (place - whole);
        };
        float before = 255 - signalOf(picture.row<std::uint32_t>(0)[x], signal);
        for (int y = 0; y < height; ++y) {
            const float level = 255 - signalOf(picture.row<std::uint32_t>(y)[x], signal);
            const float from = std::abs(level - before) < hardEdge ? before : level;
            const float span = std::max(std::abs(level - from), 1.0F);
            const float first = (from + level + 1 - span) / 2;
            stepAt(first, 1.0 / span);
            stepAt(first + span, -1.0 / span);
            before = level;
        }
        double count = 0;
        for (int code = 0; code < scopeCodes; ++code) {
            count += steps[code];
            levels.at(code, x) = std::max(count, 0.0) * scopeCodes / height;
        }
    }
    return levels;
}

/// Stretches the rows so that their ends meet, and makes columns of them. The tent is as wide as the coarser
/// grid's step, and its weights are normalised, so that neither grid beats against the other.
Density stretchedAndTransposed(const Density& from, int length) {
    Density to{{from.size.height, length}};
    const int last = from.size.width - 1;
    const double step = static_cast<double>(last) / std::max(length - 1, 1);
    const double radius = std::max(step, 1.0);
    for (int place = 0; place < length; ++place) {
        const double middle = place * step;
        const int first = std::max(static_cast<int>(std::ceil(middle - radius)), 0);
        std::vector<float> weights(std::min(static_cast<int>(middle + radius), last) - first + 1);
        float total = 0;
        for (int tap = 0; tap < std::ssize(weights); ++tap)
            total += weights[tap] = std::max(1 - std::abs(first + tap - middle) / radius, 0.0);
        for (int row = 0; row < from.size.height; ++row) {
            float sum = 0;
            for (int tap = 0; tap < std::ssize(weights); ++tap)
                sum += weights[tap] * from.at(first + tap, row);
            to.at(row, place) = sum / total;
        }
    }
    return to;
}

Density transposed(const Density& from) {
    return stretchedAndTransposed(from, from.size.width);
}

/// A quadratic B-spline: unlike a tent, it makes a dot equally soft wherever it falls between pixels.
std::array<float, 3> dotWeights(float offset) {
    return {(0.5F - offset) * (0.5F - offset) / 2, 0.75F - offset * offset,
            (0.5F + offset) * (0.5F + offset) / 2};
}

void addScopeDot(Density& density, float x, float y, float weight) {
    if (x < 1 || y < 1 || x >= density.size.width - 1 || y >= density.size.height - 1)
        return;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const std::array across = dotWeights(x - column - 0.5F);
    const std::array down = dotWeights(y - row - 0.5F);
    for (int j = 0; j < 3; ++j) {
        for (int i = 0; i < 3; ++i)
            density.at(column - 1 + i, row - 1 + j) += weight * across[i] * down[j];
    }
}

/// Like a phosphor: faint traces show, and dense ones turn white. `knee` is the density of a strong trace.
template <class Tint>
PixelBuffer glowOf(const Density& density, float knee, Tint tintAt) {
    PixelBuffer pixels(density.size, screen8);
    for (int y = 0; y < density.size.height; ++y) {
        auto* row = pixels.row<std::uint32_t>(y);
        for (int x = 0; x < density.size.width; ++x) {
            const float fullness = density.at(x, y) / (density.at(x, y) + knee);
            const float light = 255 * std::sqrt(fullness);
            const float white = 0.6F * fullness * fullness * fullness;
            row[x] = 0xff;
            for (const float tint : light < 1 ? ScopeColor{} : tintAt(x, y))
                row[x] = row[x] << 8 | static_cast<std::uint32_t>(light * (tint + (1 - tint) * white));
        }
    }
    return pixels;
}

/// A bright colour of that hue.
ScopeColor tintOfChroma(float cb, float cr) {
    constexpr float luma = 0.3F;
    const float red = luma + 2 * (1 - rec709Luma[0]) * cr;
    const float blue = luma + 2 * (1 - rec709Luma[2]) * cb;
    const float green = (luma - rec709Luma[0] * red - rec709Luma[2] * blue) / rec709Luma[1];
    const float largest = std::max({red, green, blue});
    const auto paled = [&](float value) {
        return std::max(value / largest, 0.2F);
    };
    return {paled(red), paled(green), paled(blue)};
}

} // namespace

CbCr cbCrOf(double red, double green, double blue) {
    const double luma = green + rec709Luma[0] * (red - green) + rec709Luma[2] * (blue - green);
    return {(blue - luma) * (0.5 / (1 - rec709Luma[2])), (red - luma) * (0.5 / (1 - rec709Luma[0]))};
}

Density waveformOf(const PixelBuffer& picture, Signal signal, Size size) {
    if (picture.size().area() == 0)
        return {size};
    const Density levels = stretchedAndTransposed(levelsByColumn(picture, signal), size.height);
    return transposed(stretchedAndTransposed(levels, size.width));
}

Density vectorscopeOf(const PixelBuffer& picture, int side, double reach) {
    Density density{{side, side}};
    const double scale = side / (2 * reach * 255);
    const float weight = static_cast<float>(density.size.area()) / std::max<float>(picture.size().area(), 1);
    // Each code stands for an interval. Roberts' R3 sequence fills those evenly, and no lattice shows.
    constexpr std::array<std::uint32_t, 3> strides{0xd1b54a33, 0xabc98389, 0x8cb92ba7};
    std::uint32_t count = 0;
    for (int y = 0; y < picture.size().height; ++y) {
        for (int x = 0; x < picture.size().width; ++x, ++count) {
            ScopeColor codes = codesOfScreenPixel(picture.row<std::uint32_t>(y)[x]);
            for (int channel = 0; channel < 3; ++channel)
                codes[channel] += static_cast<std::int32_t>(count * strides[channel]) * 0x1p-32F;
            const CbCr chroma = cbCrOf(codes[0], codes[1], codes[2]);
            addScopeDot(density, side / 2.0 + chroma.cb * scale, side / 2.0 - chroma.cr * scale, weight);
        }
    }
    return density;
}

PixelBuffer drawWaveform(const PixelBuffer& picture, Signal signal, Size size) {
    constexpr std::array<ScopeColor, 4> tints{
        {{0.9F, 0.9F, 0.9F}, {1, 0.22F, 0.18F}, {0.2F, 0.92F, 0.28F}, {0.25F, 0.45F, 1}}};
    return glowOf(waveformOf(picture, signal, size), signal == Signal::Luma ? 6 : 3.5F,
                  [&](int, int) { return tints[static_cast<int>(signal)]; });
}

PixelBuffer drawVectorscope(const PixelBuffer& picture, int side, double reach) {
    const float step = 2 * reach / side;
    const float middle = (side - 1) / 2.0F;
    // Magnified, the same pixels cover more of the square.
    return glowOf(vectorscopeOf(picture, side, reach), 150 * reach * reach,
                  [&](int x, int y) { return tintOfChroma((x - middle) * step, (middle - y) * step); });
}

} // namespace calotype
