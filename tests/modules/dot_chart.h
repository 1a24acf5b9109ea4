#pragma once

// A square grid of soft dots, to be photographed through a lens or at an angle and measured afterwards.

#include "engine/geometry/crop.h"
#include "tests/modules/helpers.h"

#include <cmath>

namespace calotype::test {

/// The chart's light, with a dot at (0, 0) and one every 40 from there.
inline double dotChartAt(Point at) {
    return std::exp(-(std::pow(std::remainder(at.x, 40), 2) + std::pow(std::remainder(at.y, 40), 2)) / 12);
}

/// The centres of one colour's dots, found by the green ones, which makes the colours' lists match.
inline std::vector<Point> dotsIn(const Picture& picture, int channel = 1) {
    constexpr int reach = 12;
    const auto isPeak = [&](int x, int y) {
        bool highest = picture(x, y, 1) > 0.3;
        for (int i = 0; i < 9 && highest; ++i)
            highest = i < 4 ? picture(x, y, 1) > picture(x + i % 3 - 1, y + i / 3 - 1, 1)
                            : picture(x, y, 1) >= picture(x + i % 3 - 1, y + i / 3 - 1, 1);
        return highest;
    };
    std::vector<Point> dots;
    for (int y = reach; y < picture.size().height - reach; ++y) {
        for (int x = reach; x < picture.size().width - reach; ++x) {
            if (!isPeak(x, y))
                continue;
            Vector3 sum{};
            for (int v = y - reach; v <= y + reach; ++v) {
                for (int u = x - reach; u <= x + reach; ++u) {
                    const double light = picture(u, v, channel);
                    sum = {sum[0] + light * (u + 0.5), sum[1] + light * (v + 0.5), sum[2] + light};
                }
            }
            dots.push_back({sum[0] / sum[2], sum[1] / sum[2]});
        }
    }
    return dots;
}

inline double distanceBetween(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// How far, in pixels, the worst dot lies from an upright square grid of any spacing.
inline double gridError(const Picture& picture) {
    std::vector<Point> dots = dotsIn(picture);
    if (dots.size() < 30)
        throw std::logic_error("too few dots to judge");
    const auto sortAround = [&](Point center) {
        std::ranges::sort(dots, {}, [&](Point dot) { return distanceBetween(dot, center); });
    };
    sortAround({picture.size().width / 2.0, picture.size().height / 2.0});
    const Point origin = dots[0];
    sortAround(origin);
    const double rough = distanceBetween(dots[1], origin);
    const auto indexOf = [&](Point dot) {
        return Point{std::round((dot.x - origin.x) / rough), std::round((dot.y - origin.y) / rough)};
    };
    double along = 0;
    double squares = 0;
    for (const Point dot : dots) {
        const Point index = indexOf(dot);
        along += index.x * (dot.x - origin.x) + index.y * (dot.y - origin.y);
        squares += index.x * index.x + index.y * index.y;
    }
    double worst = 0;
    for (const Point dot : dots) {
        const Point index = indexOf(dot);
        worst = std::max(worst, distanceBetween(dot, {origin.x + index.x * along / squares,
                                                      origin.y + index.y * along / squares}));
    }
    return worst;
}

/// How far inside the sensor the frame's edge stays, in pixels, where it comes nearest. Negative outside.
inline double roomAtEdge(const RenderRequest& request) {
    const Geometry geometry = geometryOf(builtinModules(), request);
    const Rect frame = geometry.frame();
    const PositionMap map = geometry.sensorFromCanvas();
    double room = 1e9;
    for (int i = 0; i <= 100; ++i) {
        const double x = frame.x + frame.width * i / 100.0;
        const double y = frame.y + frame.height * i / 100.0;
        for (const Point edge : {Point{x, 1.0 * frame.y},
                                 {x, 1.0 * frame.bottom()},
                                 {1.0 * frame.x, y},
                                 {1.0 * frame.right(), y}}) {
            for (int channel = 0; channel < 3; ++channel) {
                const Point at = map(edge, channel);
                room = std::min(
                    {room, at.x, at.y, geometry.sensor().width - at.x, geometry.sensor().height - at.y});
            }
        }
    }
    return room;
}

} // namespace calotype::test
