#include "tests/reference/warp.h"

#include <cmath>

namespace calotype::test {

namespace {

/// Catmull-Rom between the middle two, never more than a quarter below them.
double cubicThrough(const std::array<double, 4>& p, double t) {
    const double value =
        0.5 * (2 * p[1] + (p[2] - p[0]) * t + (2 * p[0] - 5 * p[1] + 4 * p[2] - p[3]) * t * t +
               (3 * p[1] - p[0] - 3 * p[2] + p[3]) * t * t * t);
    const double lower = std::min(p[1], p[2]);
    return std::max(value, lower - std::abs(lower) / 4);
}

} // namespace

double cubicAt(const Picture& in, Point position, int channel, bool transposed) {
    const double u = position.x - 0.5;
    const double v = position.y - 0.5;
    const int left = static_cast<int>(std::floor(u));
    const int top = static_cast<int>(std::floor(v));
    std::array<double, 4> outer{};
    for (int i = 0; i < 4; ++i) {
        std::array<double, 4> inner{};
        for (int j = 0; j < 4; ++j)
            inner[j] = in(left - 1 + (transposed ? i : j), top - 1 + (transposed ? j : i), channel);
        outer[i] = cubicThrough(inner, transposed ? v - top : u - left);
    }
    return cubicThrough(outer, transposed ? u - left : v - top);
}

Picture correctedOntoCanvas(const Picture& sensor, const Geometry& geometry) {
    const Rect canvas = geometry.canvas();
    const PositionMap map = geometry.sensorFromCanvas();
    return Picture(canvas.size(), 3).withValues([&](int x, int y, int channel) {
        return cubicAt(sensor, map({canvas.x + x + 0.5, canvas.y + y + 0.5}, channel), channel);
    });
}

} // namespace calotype::test
