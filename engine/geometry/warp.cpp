#include "kernels/params/warp.h"

#include "engine/geometry/resample.h"
#include "engine/graph/edges.h"

#include <cmath>

namespace calotype {

namespace {

kernels::WarpAxis splitCoefficients(const Vector3& row) {
    kernels::WarpAxis axis{};
    for (int i = 0; i < 3; ++i) {
        const double coarse = std::round(row[i] * 256) / 256;
        axis.coarse[i] = static_cast<float>(coarse);
        axis.fine[i] = std::abs(row[i] - coarse) < 1e-10 ? 0 : static_cast<float>(row[i] - coarse);
    }
    return axis;
}

bool landsOnPixels(const Vector3& row) {
    return std::ranges::all_of(row, [](double value) { return std::abs(value - std::round(value)) < 1e-10; });
}

Need warpNeed(const PositionMap& map, Rect inputBounds, int reach) {
    return [=](Rect region) {
        const Edges read = map.boundsOf({static_cast<double>(region.x), static_cast<double>(region.y),
                                         region.right() - 1.0, region.bottom() - 1.0});
        const auto nearest = [](double place) {
            return static_cast<int>(std::lround(std::clamp(place, -1e9, 1e9)));
        };
        const Rect hit = Rect::between(nearest(read.left), nearest(read.top), nearest(read.right) + 1,
                                       nearest(read.bottom) + 1);
        // Far outside the input all blocks are alike, so a margin of one block stands for them.
        constexpr int block = 4;
        return partInside(hit.grown(reach), inputBounds.grown(block), block);
    };
}

} // namespace

Image warp(Graph& graph, const Image& in, const Matrix3& inFromOut, Rect bounds,
           Interpolation interpolation) {
    if (inFromOut == Matrix3() && bounds == in.bounds)
        return in;
    // Kernels count pixels, whose centres lie half a pixel into the positions.
    const Matrix3 map = Matrix3::scaling(1, 1, -0.5, -0.5) * inFromOut * Matrix3::scaling(1, 1, 0.5, 0.5);
    const kernels::WarpMap split{splitCoefficients(map.rows[0]), splitCoefficients(map.rows[1])};
    if (landsOnPixels(map.rows[0]) && landsOnPixels(map.rows[1]))
        return graph.resample(in, bounds, warpNeed({map}, in.bounds, 0), kernels::WarpNearest{split});
    if (interpolation == Interpolation::Linear)
        return graph.resample(in, bounds, warpNeed({map}, in.bounds, 1), kernels::WarpLinear{split});
    return graph.resample(in, bounds, warpNeed({map}, in.bounds, 2), kernels::WarpCubic{split});
}

kernels::Bend bendForKernel(const PositionMap& map) {
    kernels::Bend bend{.centerX = static_cast<float>(map.center.x),
                       .centerY = static_cast<float>(map.center.y),
                       .perUnitX = static_cast<float>(1 / map.unit.x),
                       .perUnitY = static_cast<float>(1 / map.unit.y)};
    std::ranges::copy(map.projection.rows[2], bend.depth);
    bend.depth[2] = static_cast<float>(map.projection.rows[2][2] - 1);
    std::ranges::copy(map.lens.green, bend.factor);
    bend.factor[0] = static_cast<float>(map.lens.green[0] - 1);
    return bend;
}

Image warp(Graph& graph, const Image& in, const PositionMap& inFromOut, Rect bounds,
           Interpolation interpolation) {
    if (inFromOut.isAffine())
        return warp(graph, in, inFromOut.projection, bounds, interpolation);
    const PositionMap map = inFromOut.betweenPixels();
    const Matrix3 affine = map.affinePart();
    kernels::BentMap bent{.affine = {splitCoefficients(affine.rows[0]), splitCoefficients(affine.rows[1])},
                          .bend = bendForKernel(map)};
    std::ranges::copy(map.lens.red, bent.red);
    std::ranges::copy(map.lens.blue, bent.blue);
    if (interpolation == Interpolation::Linear)
        return graph.resample(in, bounds, warpNeed(map, in.bounds, 1), kernels::BentLinear{bent});
    return graph.resample(in, bounds, warpNeed(map, in.bounds, 2), kernels::BentCubic{bent});
}

} // namespace calotype
