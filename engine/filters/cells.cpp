#include "engine/filters/cells.h"

#include "engine/geometry/resample.h"
#include "kernels/params/cells.h"

#include <cmath>

namespace calotype {

namespace {

// As kernels/resample/cells.h has them.
constexpr int cellWidth = 8;
constexpr int gridLevels = 24;

Size cellsOf(const Image& image) {
    return {ceilDivide(image.bounds.width, cellWidth), ceilDivide(image.bounds.height, cellWidth)};
}

Rect pixelsOfCells(Rect cells) {
    return {cells.x * cellWidth, cells.y * cellWidth, cells.width * cellWidth, cells.height * cellWidth};
}

/// Where the pixels of a module's input lie among the cells.
class CellPlaces {
public:
    explicit CellPlaces(const WholePicture& whole)
        : cells_(cellsOf(whole.image)),
          map_(whole.fromInput.then(Matrix3::scaling(1.0 / cellWidth, 1.0 / cellWidth)).betweenPixels()) {}

    kernels::CellMap forKernel() const {
        kernels::CellMap map{.lastX = static_cast<float>(cells_.width - 1),
                             .lastY = static_cast<float>(cells_.height - 1),
                             .isBent = map_.isAffine() ? 0 : 1,
                             .bend = bendForKernel(map_)};
        const Matrix3 affine = map_.affinePart();
        std::ranges::copy(affine.rows[0], map.x);
        std::ranges::copy(affine.rows[1], map.y);
        return map;
    }

    /// The cells nearest to the pixels.
    Rect nearest(Rect pixels) const {
        const auto index = [](double place, int count) {
            return static_cast<int>(std::lround(std::clamp(place, 0.0, count - 1.0)));
        };
        const Edges hit = map_.boundsOf({static_cast<double>(pixels.x), static_cast<double>(pixels.y),
                                         pixels.right() - 1.0, pixels.bottom() - 1.0});
        return Rect::between(index(hit.left, cells_.width), index(hit.top, cells_.height),
                             index(hit.right, cells_.width) + 1, index(hit.bottom, cells_.height) + 1);
    }

private:
    Size cells_;
    PositionMap map_;
};

Image blurGrid(Graph& graph, const Image& grid, double sigma, bool across) {
    const int radius = static_cast<int>(std::ceil(3 * sigma));
    std::vector<float> weights(radius + 1);
    for (int i = 0; i <= radius; ++i)
        weights[i] = static_cast<float>(std::exp(-i * i / (2 * sigma * sigma)));
    const auto need = [dx = across ? radius * gridLevels : 0, dy = across ? 0 : radius](Rect r) {
        return Rect{r.x - dx, r.y - dy, r.width + 2 * dx, r.height + 2 * dy};
    };
    const int cells = across ? grid.bounds.width / gridLevels : grid.bounds.height;
    const Image blurred =
        graph.stencil(grid, need, kernels::GridBlur{across ? 1 : 0, radius, static_cast<float>(cells)},
                      Table(std::move(weights)));
    graph.keep(blurred);
    return blurred;
}

Image gridOfPulls(Graph& graph, const Image& picture, Surroundings surroundings) {
    const Size cells = cellsOf(picture);
    const auto need = [](Rect r) {
        return pixelsOfCells(
            Rect::between(r.x / gridLevels, r.y, ceilDivide(r.right(), gridLevels), r.bottom()));
    };
    const Image grid =
        graph.resample(lightLevels(graph, picture), {0, 0, cells.width * gridLevels, cells.height}, need,
                       kernels::GridSplat{static_cast<float>(1 / surroundings.reach)});
    return blurGrid(graph, blurGrid(graph, grid, surroundings.sigma, false), surroundings.sigma, true);
}

} // namespace

Image cellMeans(Graph& graph, const Image& in) {
    const Image cells = graph.resample(in, Rect::of(cellsOf(in)), pixelsOfCells, kernels::CellMeans{});
    graph.keep(cells);
    return cells;
}

Image spreadCells(Graph& graph, const Image& cells, const WholePicture& whole, const Image& input) {
    graph.keep(cells);
    const CellPlaces places(whole);
    // The kernel fetches four cells in a row, and may round the other way.
    const auto need = [places](Rect r) {
        return places.nearest(r).grown(3);
    };
    Image result =
        graph.resample(cells, input.bounds, need, kernels::Spread{places.forKernel(), cells.channels});
    result.frame = input.frame;
    return result;
}

Image lightLevels(Graph& graph, const Image& rgb) {
    return graph.point<kernels::LightLevel>(rgb);
}

Image withSurroundings(Graph& graph, const Image& input, const WholePicture& whole,
                       Surroundings surroundings) {
    const CellPlaces places(whole);
    const auto need = [places](Rect r) {
        const Rect cells = places.nearest(r).grown(1);
        return Rect{cells.x * gridLevels, cells.y, cells.width * gridLevels, cells.height};
    };
    return graph.stencil({input, gridOfPulls(graph, whole.image, surroundings)}, need,
                         kernels::GridSlice{places.forKernel()});
}

Image smoothLevels(Graph& graph, const Image& levels, double radius, double reach) {
    // A part of a wider step has the same variance.
    const int step = static_cast<int>(std::ceil(radius));
    return graph.stencil(levels, step,
                         kernels::SmoothLevels{step, static_cast<float>(1 / reach),
                                               static_cast<float>(radius * radius / (step * step))});
}

} // namespace calotype
