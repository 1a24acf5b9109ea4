#include "engine/core/matrix.h"
#include "engine/core/parallel.h"
#include "engine/lab/difference.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace calotype {

std::uint32_t heatColor(double share) {
    // The stops are about equally far apart in lightness, so the order holds in grey and for all eyes.
    constexpr std::array<Vector3, 7> stops{{{0, 0, 0},
                                            {22, 28, 104},
                                            {112, 40, 152},
                                            {204, 58, 112},
                                            {250, 124, 58},
                                            {252, 196, 66},
                                            {255, 253, 224}}};
    const double position = (share < 1 ? std::max(share, 0.0) : 1) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    std::uint32_t color = 0xff;
    for (int channel = 0; channel < 3; ++channel) {
        const double code = std::lerp(stops[below][channel], stops[below + 1][channel], position - below);
        color = color << 8 | static_cast<std::uint32_t>(std::lround(code));
    }
    return color;
}

PixelBuffer heatMap(const PixelBuffer& errors, double gain, PixelFormat format) {
    constexpr int brightest = 1020;
    std::array<std::uint32_t, brightest + 1> colors{};
    for (int i = 0; i <= brightest; ++i)
        colors[i] = heatColor(static_cast<double>(i) / brightest);

    PixelBuffer heat(errors.size(), format);
    parallelFor(errors.size().height, [&](int y) {
        const auto* in = errors.row<float>(y);
        auto* out = heat.row<std::uint8_t>(y);
        for (int x = 0; x < errors.size().width; ++x, out += format.channels) {
            const double step = in[x] * gain * (brightest / 255.0) + 0.5;
            const std::uint32_t color =
                colors[step < brightest ? static_cast<int>(std::max(step, 0.0)) : brightest];
            if (format == screen8) {
                std::memcpy(out, &color, sizeof color);
                continue;
            }
            for (int channel = 0; channel < 3; ++channel)
                out[channel] = static_cast<std::uint8_t>(color >> (16 - 8 * channel));
        }
    });
    return heat;
}

} // namespace calotype
