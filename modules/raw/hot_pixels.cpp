#include "kernels/params/hot_pixels.h"

#include "engine/color/sensor_levels.h"
#include "engine/filters/noise_model.h"
#include "engine/graph/module_api.h"
#include "engine/graph/periodic_table.h"

namespace calotype::modules {

namespace {

/// The kernel's table for the site at (x, y).
std::array<double, 51> hotPixelWeights(const Sensor& sensor, int x, int y) {
    const auto colorOf = [&](int site) {
        return sensor.mosaic->colorAt(x + site % 5 - 2, y + site / 5 - 2);
    };
    const auto isOuter = [](int site) {
        return site % 5 % 4 == 0 || site / 5 % 4 == 0;
    };
    constexpr int middle = 12;
    Vector3 all{};
    Vector3 outer{};
    for (int site = 0; site < 25; ++site) {
        all[colorOf(site)] += site == middle ? 0 : 1;
        outer[colorOf(site)] += isOuter(site) ? 1 : 0;
    }
    std::array<double, 51> weights{};
    Vector3 adjacent{};
    for (const int site : {middle - 5, middle - 1, middle + 1, middle + 5})
        adjacent[colorOf(site)] += weights[25 + site] = 0.25;
    for (int site = 0; site < 25; ++site) {
        const int color = colorOf(site);
        if (site != middle && color == colorOf(middle))
            weights[site] = 1 / all[color];
        if (isOuter(site))
            weights[25 + site] = -adjacent[color] / outer[color];
    }
    // In a pattern that has no other of its colour near, a site stands for itself, and so stays.
    weights[middle] = all[colorOf(middle)] == 0 ? 1 : 0;
    weights[50] = clipLevels(sensor)[colorOf(middle)];
    return weights;
}

Image buildHotPixels(Graph& graph, Image in, const Values& values, const Context& context) {
    // A draft has binned the sites, and thinned out the hot ones.
    if (in.channels == 3 || values.number("strength") == 0)
        return in;
    const int period = in.period;
    std::vector<std::array<double, 51>> weights(static_cast<std::size_t>(period) * period);
    for (int i = 0; i < period * period; ++i)
        weights[i] = hotPixelWeights(*context.photo.sensor, i % period, i / period);
    const NoiseModel noise = noiseModelOf(context.photo);
    return graph.stencil(
        in, 2,
        kernels::MendHotPixels{.period = period,
                               .shot = static_cast<float>(noise.shot * noise.shot),
                               .read = static_cast<float>(noise.read * noise.read),
                               .tolerance = 50 / std::max(values.asFloat("strength"), 0.01f)},
        periodicTable({period, period}, 51, [&](int layer, int x, int y) {
            return weights[y % period * period + x % period][layer];
        }));
}

} // namespace

extern const Module hotPixels{
    .id = "hot_pixels",
    .title = "Hot pixels",
    .help = "Removes the coloured dots that stuck or dead photosites leave, most of all in long exposures.",
    .stage = Stage::Sensor,
    .order = 30,
    .section = Section::Detail,
    .rank = 4,
    .aliases = "dead pixels, stuck pixels, bad pixels",
    .applies = Applies::ToMosaics,
    .isDetail = true,
    .params = {Float{.key = "strength",
                     .title = "Strength",
                     .help = "Raise it to catch fainter dots. Lower it if the sharpest stars or glints fade.",
                     .initial = 50,
                     .slider = {0, 100},
                     .decimals = 0}},
    .look = [](const Photo&) { return std::optional(Values()); },
    .build = buildHotPixels};

} // namespace calotype::modules
