#include "engine/color/gain_map.h"
#include "engine/color/sensor_levels.h"
#include "engine/graph/module_api.h"
#include "engine/graph/periodic_table.h"
#include "kernels/params/gain_map.h"
#include "kernels/params/levels.h"

namespace calotype::modules {

namespace {

Image withGainMap(Graph& graph, const Image& in, const GainMap& map) {
    const double perColumn = map.cells.width / (map.span.width() * in.bounds.width);
    const double perRow = map.cells.height / (map.span.height() * in.bounds.height);
    const kernels::GainGrid grid{.x = static_cast<float>((0.5 - map.span.left * in.bounds.width) * perColumn),
                                 .perColumn = static_cast<float>(perColumn),
                                 .y = static_cast<float>((0.5 - map.span.top * in.bounds.height) * perRow),
                                 .perRow = static_cast<float>(perRow),
                                 .across = static_cast<float>(map.cells.width),
                                 .down = static_cast<float>(map.cells.height)};
    return in.channels == 1 ? graph.point(in, kernels::MosaicGains{grid}, map.corners)
                            : graph.point(in, kernels::RgbGains{grid}, map.corners);
}

Image buildRawLevels(Graph& graph, Image in, const Values& values, const Context& context) {
    const Sensor& sensor = *context.photo.sensor;
    const Vector3 mean = meanBlack(sensor);
    const Vector3 clip = clipLevels(sensor);
    const double offset = values.number("black_offset");
    const double white = values.number("white_percent") / 100;

    // A draft has averaged the pattern away.
    const bool patterned = context.scale == 1;
    const Size period = patterned ? sensor.blackPeriod : Size{1, 1};
    const Table table = periodicTable(period, 2 * in.channels, [&](int layer, int x, int y) {
        const int color = in.channels == 1 ? sensor.mosaic->colorAt(x, y) : layer / 2;
        if (layer % 2 == 1)
            return clip[color] / (std::max(sensor.white[color] - mean[color] - offset, 1.0) * white);
        return offset +
               (patterned ? sensor.black[(y * period.width + x) * in.channels + layer / 2] : mean[color]);
    });
    const Image light = in.channels == 1
                            ? graph.point(in, kernels::MosaicLevels{period.width, period.height}, table)
                            : graph.point(in, kernels::RgbLevels{period.width, period.height}, table);
    return sensor.gainMap && context.version >= 2 ? withGainMap(graph, light, *sensor.gainMap) : light;
}

} // namespace

// Subtracts black and applies the white balance as shot and any gain map. Noise below black stays negative,
// so that it averages to zero.
extern const Module rawLevels{
    .id = "raw_levels",
    .title = "Sensor levels",
    .help = "Corrects the black and white levels that the camera recorded.",
    .stage = Stage::Sensor,
    .order = 10,
    .version = 2, // 1 ignored gain maps.
    .section = Section::Raw,
    .presence = Presence::Required,
    .applies = Applies::ToRaws,
    .params = {Float{.key = "black_offset",
                     .title = "Black offset",
                     .help = "Raise it if the deepest shadows are magenta, lower it if they are green.",
                     .slider = {-64, 64},
                     .limit = Range{-4096, 4096},
                     .decimals = 1},
               Float{.key = "white_percent",
                     .title = "White level",
                     .help = "Lower it if blown highlights are pink.",
                     .unit = "%",
                     .initial = 100,
                     .slider = {50, 100},
                     .limit = Range{10, 400},
                     .decimals = 1}},
    .build = buildRawLevels};

} // namespace calotype::modules
