#include "engine/geometry/mip_chain.h"

#include "engine/graph/periodic_table.h"
#include "kernels/params/halve.h"

#include <bit>
#include <cmath>

namespace calotype {

namespace {

Rect halfOf(Size size) {
    return {0, 0, std::max(size.width / 2, 1), std::max(size.height / 2, 1)};
}

kernels::HalveAxis halvingAxis(int start, int length) {
    if (length == 1)
        return {start, 1, 0, 0};
    if (length % 2 == 0)
        return {start, 0.5f, 0.5f, 0};
    // Each of the m results covers 2 + 1/m pixels, so its window slides by 1/m from one to the next.
    const int halved = length / 2;
    const auto share = static_cast<float>(static_cast<double>(halved) / length);
    return {start, share, share, 1.0f / static_cast<float>(length)};
}

Image halveMosaic(Graph& graph, const Image& in, const Mosaic& mosaic) {
    // A tent over 4x4 sites sees every colour of any pattern, and centres each on the same spot.
    const int period = mosaic.period / 2;
    const Table weights = periodicTable({period, period}, 3 * 16, [&](int layer, int x, int y) {
        const Rect window{2 * x - 1, 2 * y - 1, 4, 4};
        const auto tent = [&](int column, int row) {
            return (2 - std::abs(column - window.x - 1.5)) * (2 - std::abs(row - window.y - 1.5));
        };
        return shareOfColor(mosaic, layer / 16, window, window.x + layer % 4, window.y + layer % 16 / 4,
                            tent);
    });
    const auto need = [](Rect r) {
        return Rect{2 * r.x, 2 * r.y, 2 * r.width, 2 * r.height}.grown(1);
    };
    return graph.resample(in, halfOf(in.bounds.size()), need, kernels::HalveMosaic{period}, weights);
}

} // namespace

int mipLevelCount(Size size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height))));
}

Image halve(Graph& graph, const Image& in) {
    const Rect frame = in.frame;
    const kernels::Halve params{halvingAxis(frame.x, frame.width), halvingAxis(frame.y, frame.height)};
    const auto need = [frame, params](Rect r) {
        return Rect{frame.x + 2 * r.x, frame.y + 2 * r.y, 2 * r.width + (params.x.slope > 0 ? 1 : 0),
                    2 * r.height + (params.y.slope > 0 ? 1 : 0)};
    };
    return graph.resample(in, halfOf(frame.size()), need, params);
}

MipLevel mipLevel(Graph& graph, const Image& source, const Photo& photo, int level, bool cached) {
    MipLevel result{source};
    // Even a mosaic of one site can be binned.
    const int last = std::max(mipLevelCount(source.bounds.size()) - 1, photo.isMosaic() ? 1 : 0);
    for (int i = 0; i < std::min(level, last); ++i) {
        const Image larger = result.image;
        Matrix3 step = Matrix3::scaling(0.5, 0.5);
        if (larger.channels == 1) {
            result.image = halveMosaic(graph, larger, *photo.sensor->mosaic);
        } else {
            result.image = halve(graph, larger);
            step = Matrix3::scaling(static_cast<double>(result.image.bounds.width) / larger.bounds.width,
                                    static_cast<double>(result.image.bounds.height) / larger.bounds.height);
        }
        result.fromSensor = step * result.fromSensor;
        if (cached)
            graph.keep(result.image);
    }
    return result;
}

} // namespace calotype
