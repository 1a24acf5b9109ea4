#include "engine/color/gain_map.h"

namespace calotype {

GainMap GainMap::sampled(Size cells, Edges span, const std::optional<Mosaic>& mosaic,
                         const std::function<double(int, int, int)>& gainAt) {
    const auto area = static_cast<std::size_t>(4 * cells.area());
    std::vector<float> corners((firstColorLayer + 3) * area, 1);
    const auto layerOf = [&](int layer) {
        return std::span(corners).subspan(layer * area, area);
    };
    for (int layer = 0; layer < (mosaic ? 4 : 3); ++layer) {
        const std::span gains = layerOf(mosaic ? layer : firstColorLayer + layer);
        for (int i = 0; i < std::ssize(gains); ++i)
            gains[i] = static_cast<float>(
                gainAt(layer, i / 4 % cells.width + i % 2, i / 4 / cells.width + i % 4 / 2));
    }
    // A binned mosaic has the mean gain of each colour's sites.
    std::array<float, 3> seen{};
    for (int site = 0; mosaic && site < std::ssize(mosaic->colors); ++site) {
        const int color = mosaic->colors[site];
        const std::span mean = layerOf(firstColorLayer + color);
        const float share = 1 / ++seen[color];
        std::ranges::transform(mean, layerOf(site / mosaic->period % 2 * 2 + site % 2), mean.begin(),
                               [&](float before, float gain) { return before + (gain - before) * share; });
    }
    const float least = std::min(std::ranges::min(corners), 1.0f);
    for (float& gain : corners)
        gain /= least;
    return {cells, span, Table(std::move(corners))};
}

} // namespace calotype
