#include "engine/color/gain_map.h"
#include "engine/color/sensor_levels.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

/// At a place given in fractions of the picture.
double mappedGain(const GainMap& map, int layer, Point place) {
    const auto [across, down] = map.cells;
    const double x = std::clamp((place.x - map.span.left) / map.span.width(), 0.0, 1.0) * across;
    const double y = std::clamp((place.y - map.span.top) / map.span.height(), 0.0, 1.0) * down;
    const int column = std::min(static_cast<int>(x), across - 1);
    const int row = std::min(static_cast<int>(y), down - 1);
    const auto corners =
        map.corners.values().subspan(std::size_t{4} * ((layer * down + row) * across + column));
    return std::lerp(std::lerp(corners[0], corners[1], x - column),
                     std::lerp(corners[2], corners[3], x - column), y - row);
}

Picture levelled(const Picture& in, const Values& values, const RenderRequest& request) {
    const Sensor& sensor = *request.photo->sensor;
    const double offset = values.number("black_offset");
    const Vector3 clip = clipLevels(sensor);
    const Vector3 mean = meanBlack(sensor);
    return in.withValues([&](int x, int y, int channel) {
        const int color = sensor.mosaic ? sensor.mosaic->colorAt(x, y) : channel;
        const auto [width, height] = sensor.blackPeriod;
        const double black =
            sensor.black[(y % height * width + x % width) * in.channels() + channel] + offset;
        const double range =
            (sensor.white[color] - mean[color] - offset) * values.number("white_percent") / 100;
        const int layer = sensor.mosaic ? y % 2 * 2 + x % 2 : GainMap::firstColorLayer + channel;
        const Point place{(x + 0.5) / in.size().width, (y + 0.5) / in.size().height};
        const double gain = sensor.gainMap ? mappedGain(*sensor.gainMap, layer, place) : 1;
        return (in(x, y, channel) - black) / range * clip[color] * gain;
    });
}

const Reference rawLevels("raw_levels", levelled);

} // namespace
} // namespace calotype::test
