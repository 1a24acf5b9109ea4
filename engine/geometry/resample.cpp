#include "engine/geometry/resample.h"

#include "engine/geometry/mip_chain.h"
#include "engine/graph/edges.h"
#include "kernels/params/resize.h"
#include "kernels/params/warp.h"

#include <cmath>
#include <numbers>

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

double catmullRom(double distance) {
    const double d = std::abs(distance);
    if (d < 1)
        return 1 + d * d * (1.5 * d - 2.5);
    return d < 2 ? -0.5 * (d - 1) * (d - 2) * (d - 2) : 0;
}

double lanczos3(double distance) {
    const double x = std::numbers::pi * std::abs(distance);
    if (x < 1e-9)
        return 1;
    return std::abs(distance) < 3 ? 3 * std::sin(x) * std::sin(x / 3) / (x * x) : 0;
}

/// The windows and weights that scale one axis, laid out as kernels/resample/resize.h reads them.
struct AxisFilter {
    int taps = 0;
    int stride = 0;
    Table table;

    AxisFilter(int start, int length, int newLength, Scaling scaling)
        : stride(newLength + kernels::maxLanes) {
        const double ratio = static_cast<double>(length) / newLength;
        const double stretch = std::max(ratio, 1.0);
        const auto filter = scaling == Scaling::Lanczos ? lanczos3 : catmullRom;
        const double reach = (scaling == Scaling::Lanczos ? 3 : 2) * stretch;
        const int span = static_cast<int>(std::ceil(2 * reach));
        taps = std::min(span, length);
        std::vector<float> values(static_cast<std::size_t>(taps + 1) * stride);
        std::vector<double> weights(taps);
        for (int pixel = 0; pixel < newLength; ++pixel) {
            const double center = (pixel + 0.5) * ratio - 0.5;
            const int first = static_cast<int>(std::floor(center - reach)) + 1;
            const int window = std::clamp(first, 0, length - taps);
            std::ranges::fill(weights, 0);
            double total = 0;
            for (int source = first; source < first + span; ++source) {
                const double weight = filter((source - center) / stretch);
                weights[std::clamp(source, 0, length - 1) - window] += weight;
                total += weight;
            }
            values[pixel] = static_cast<float>(start + window);
            for (int tap = 0; tap < taps; ++tap)
                values[(tap + 1) * stride + pixel] = static_cast<float>(weights[tap] / total);
        }
        table = Table(std::move(values));
    }

    int begin(int pixel) const { return static_cast<int>(table.values()[pixel]); }
    int end(int pixel) const { return begin(pixel) + taps; }
};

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

Image resize(Graph& graph, const Image& in, Size size, Scaling scaling) {
    const Rect frame = in.frame;
    if (frame.size() == size)
        return in;
    if (isWorthHalving(frame.size(), size))
        return resize(graph, halve(graph, in), size, scaling);

    // Rows first: that pass needs no gathers, and leaves fewer pixels for the one that does.
    const AxisFilter down(frame.y, frame.height, size.height, scaling);
    const Image rows = graph.resample(
        in, {frame.x, 0, frame.width, size.height},
        [down](Rect r) { return Rect::between(r.x, down.begin(r.y), r.right(), down.end(r.bottom() - 1)); },
        kernels::ResizeRows{down.taps, down.stride}, down.table);
    const AxisFilter across(frame.x, frame.width, size.width, scaling);
    return graph.resample(
        rows, Rect::of(size),
        [across](Rect r) {
            return Rect::between(across.begin(r.x), r.y, across.end(r.right() - 1), r.bottom());
        },
        kernels::ResizeColumns{across.taps, across.stride}, across.table);
}

} // namespace calotype
