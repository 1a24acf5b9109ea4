#include "engine/filters/pyramid.h"

#include "kernels/params/pyramid.h"

namespace calotype {

Rect levelAbove(Rect r) {
    return Rect::between(floorDivide(r.x - 1, 2), floorDivide(r.y - 1, 2), floorDivide(r.right(), 2) + 1,
                         floorDivide(r.bottom(), 2) + 1);
}

Image pyramidDown(Graph& graph, const Image& in, Rect bounds) {
    const auto need = [](Rect r) {
        return Rect{2 * r.x, 2 * r.y, 2 * r.width, 2 * r.height}.grown(1);
    };
    return graph.resample(in, bounds, need, kernels::PyramidDown{});
}

Image pyramidUp(Graph& graph, const Image& in, Rect bounds) {
    return graph.resample(in, bounds, levelAbove, kernels::PyramidUp{});
}

} // namespace calotype
