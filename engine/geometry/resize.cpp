#include "kernels/params/resize.h"

#include "engine/geometry/mip_chain.h"
#include "engine/geometry/resample.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace calotype {

namespace {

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
