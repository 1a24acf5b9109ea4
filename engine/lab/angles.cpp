#include "engine/lab/angles.h"

#include "engine/core/parallel.h"
#include "engine/lab/stages.h"

#include <cmath>
#include <numbers>

namespace calotype {

namespace {

/// What a rectangle of a picture of one size covers in the same picture at another.
Rect coveredAtSize(Rect rect, Size from, Size to) {
    const auto scaled = [](std::int64_t edge, int fromSide, int toSide) {
        return static_cast<int>(edge * toSide / fromSide);
    };
    return Rect::between(scaled(rect.x, from.width, to.width), scaled(rect.y, from.height, to.height),
                         scaled(rect.right(), from.width, to.width),
                         scaled(rect.bottom(), from.height, to.height));
}

} // namespace

std::optional<Edit> magnitudeEdit(const Registry& registry, Edit edit) {
    for (Instance& instance : edit.instances) {
        const Module* module = instance.enabled ? registry.find(instance.id) : nullptr;
        if (!module || !module->magnitudeOfAngle)
            continue;
        if (const std::optional<Values> values = module->magnitudeOfAngle(instance.values)) {
            instance.values.merge(*values);
            return edit;
        }
    }
    return std::nullopt;
}

RenderRequest atFullSize(const Registry& registry, RenderRequest request) {
    const Geometry geometry = geometryOf(registry, request);
    request.fitInside.reset();
    request.edit = editAtFullSize(registry, std::move(request.edit));
    if (request.region)
        request.region = coveredAtSize(*request.region, geometry.resultSize(), geometry.frame().size());
    return request;
}

PixelBuffer anglesAsColors(const PixelBuffer& angles, const PixelBuffer& magnitudes, Size size) {
    const auto meanOver = [&](Rect area, int channel) {
        double sum = 0;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int i = 3 * area.x + channel; i < 3 * area.right(); i += 3) {
                const double turns = angles.row<float>(y)[i] + channel / 3.0;
                sum += std::min(magnitudes.row<float>(y)[i], 1.0f) * std::cos(2 * std::numbers::pi * turns);
            }
        }
        return sum / static_cast<double>(area.area());
    };
    PixelBuffer colors(size, rgbFloat);
    parallelFor(size.height, [&](int y) {
        for (int x = 0; x < size.width; ++x) {
            const Rect area = coveredAtSize({x, y, 1, 1}, size, angles.size());
            for (int channel = 0; channel < 3; ++channel)
                colors.row<float>(y)[3 * x + channel] =
                    static_cast<float>(0.5 + 0.5 * meanOver(area, channel));
        }
    });
    return colors;
}

} // namespace calotype
