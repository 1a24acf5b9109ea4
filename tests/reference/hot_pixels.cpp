#include "engine/color/sensor_levels.h"
#include "engine/filters/noise_model.h"
#include "tests/reference/reference.h"

#include <numeric>

namespace calotype::test {
namespace {

/// The sites of one colour that lie from `nearest` to two away.
std::vector<double> sitesAround(const Picture& in, const Mosaic& mosaic, int x, int y, int color,
                                int nearest) {
    std::vector<double> sites;
    for (int dy = -2; dy <= 2; ++dy)
        for (int dx = -2; dx <= 2; ++dx)
            if (std::max(std::abs(dx), std::abs(dy)) >= nearest && mosaic.colorAt(x + dx, y + dy) == color)
                sites.push_back(in(x + dx, y + dy));
    return sites;
}

double meanOfSites(const std::vector<double>& sites) {
    return std::reduce(sites.begin(), sites.end()) / static_cast<double>(sites.size());
}

Picture withHotPixelsMended(const Picture& in, const Values& values, const RenderRequest& request) {
    const Mosaic& mosaic = *request.photo->sensor->mosaic;
    const Vector3 gains = clipLevels(*request.photo->sensor);
    const NoiseModel model = noiseModelOf(*request.photo);
    return in.withValues([&](int x, int y, int) {
        const int color = mosaic.colorAt(x, y);
        const std::vector<double> alike = sitesAround(in, mosaic, x, y, color, 1);
        const auto [least, most] = std::ranges::minmax(alike);
        const double nearest = std::clamp(in(x, y), least, most);
        const double level = std::max(nearest, 0.0);
        const double noise = gains[color] * std::sqrt(model.varianceAt(level / gains[color]));
        double glow = 0;
        for (const auto& [column, row] : {std::pair(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}})
            glow += (in(column, row) -
                     meanOfSites(sitesAround(in, mosaic, x, y, mosaic.colorAt(column, row), 2))) /
                    4;
        const double explained =
            3 * noise + (most - least) / 2 + level / 10 + 5e-4 + 12 * std::max(std::abs(glow) - noise, 0.0);
        const double ratio = std::abs(in(x, y) - nearest) / explained * values.number("strength") / 50;
        return std::lerp(in(x, y), meanOfSites(alike), std::clamp(2 * ratio - 2, 0.0, 1.0));
    });
}

const Reference hotPixels("hot_pixels", withHotPixelsMended);

} // namespace
} // namespace calotype::test
