#include "tests/reference/reference.h"

#include <numbers>

namespace calotype::test {
namespace {

/// Each value's greatest neighbour, each weighed by how near it is along either axis if `fading`.
Picture greatestWithin(const Picture& in, int reach, bool fading = false) {
    const auto along = [&](const Picture& picture, int dx, int dy) {
        return picture.withValues([&](int x, int y, int) {
            double most = picture(x, y);
            for (int d = -reach; d <= reach; ++d)
                most = std::max(most, picture(x + d * dx, y + d * dy) *
                                          (fading ? 1 - std::pow(d / (reach + 1.0), 2) : 1));
            return most;
        });
    };
    return along(along(in, 1, 0), 0, 1);
}

Picture leastWithin(const Picture& in, int reach) {
    return greatestWithin(in.mapValues(std::negate()), reach).mapValues(std::negate());
}

Picture planeFrom(const Picture& in, const std::function<double(const Vector3&)>& value) {
    return Picture(in.size(), 1).withValues([&](int x, int y, int) { return value(in.rgb(x, y)); });
}

/// The share of each pixel's chroma that is a fringe of this hue.
Picture fringesOfHue(const Picture& roots, double degrees, int reach) {
    const auto toward = [&](double hue) {
        return planeFrom(roots, [hue](const Vector3& color) {
            double sum = 0;
            for (int channel = 0; channel < 3; ++channel)
                sum += color[channel] * std::cos((hue - 120 * channel) * std::numbers::pi / 180);
            return sum;
        });
    };
    const Picture along = toward(degrees).mapValues([](double value) { return std::max(value, 0.0); });
    const Picture across = toward(degrees + 90);
    const Picture objects = greatestWithin(leastWithin(along, reach), 2 * reach);
    return along.withValues([&](int x, int y, int) {
        const double size = along(x, y) + 0.002;
        return std::max(along(x, y) - objects(x, y), 0.0) / size *
               std::clamp(2.5 - 2 * std::abs(across(x, y)) / size, 0.0, 1.0);
    });
}

Picture defringed(const Picture& in, const Values& values, const RenderRequest&) {
    const int reach = values.integer("width");
    const Picture roots =
        in.mapValues([](double light) { return std::sqrt(std::clamp(light, 0.0, 1e6) + 0.004); });
    const Picture grey =
        planeFrom(roots, [](const Vector3& color) { return (color[0] + 2 * color[1] + color[2]) / 4; });
    const Picture dark = leastWithin(grey, reach);
    const Picture bright = greatestWithin(
        planeFrom(roots, [](const Vector3& color) { return std::min(std::ranges::min(color), 1.0); }), reach);
    const Picture contrast = greatestWithin(
        dark.withValues([&](int x, int y, int) { return std::max(bright(x, y) - dark(x, y), 0.0); }),
        2 * reach, true);
    const Picture purple = fringesOfHue(roots, values.number("purple_hue"), reach);
    const Picture green = fringesOfHue(roots, values.number("green_hue"), reach);

    return in.withValues([&](int x, int y, int channel) {
        const double edge = std::clamp(6 * (contrast(x, y) - 0.007 * values.number("threshold")), 0.0, 1.0);
        const double share =
            edge * std::max(purple(x, y) * values.number("purple"), green(x, y) * values.number("green")) /
            100;
        const double root = roots(x, y, channel);
        return in(x, y, channel) + std::pow(std::lerp(root, grey(x, y), share), 2) - root * root;
    });
}

const Reference defringe("defringe", defringed, {.everyday = {{"width", 3.0}, {"threshold", 20.0}}});

} // namespace
} // namespace calotype::test
