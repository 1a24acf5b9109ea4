#include "engine/filters/blur.h"

#include "engine/filters/convolve.h"
#include "engine/filters/pyramid.h"
#include "kernels/params/running_mean.h"

#include <cmath>
#include <numeric>

namespace calotype {

namespace {

Rect transposed(Rect r) {
    return {r.y, r.x, r.height, r.width};
}

Image runningMean(Graph& graph, const Image& in, int radius) {
    // The kernel repeats the edges itself: a margin as wide as the radius would cost more than the picture.
    const auto need = [radius, bounds = in.bounds](Rect r) {
        return Rect{r.y, r.x - radius, r.height, r.width + 2 * radius}.intersected(bounds);
    };
    Image result = graph.resample(in, transposed(in.bounds), need, kernels::RunningMean{radius});
    result.frame = transposed(in.frame);
    return result;
}

} // namespace

Image boxBlur(Graph& graph, const Image& in, int radius) {
    // Up to here, adding the taps in one pass over memory is quicker than two passes of running sums.
    constexpr int largestDirect = 8;
    if (radius > largestDirect)
        return runningMean(graph, runningMean(graph, in, radius), radius);
    const Numbers weights(2 * radius + 1, 1.0 / (2 * radius + 1));
    return radius == 0 ? in : convolveSeparable(graph, in, weights, weights);
}

Image gaussianBlur(Graph& graph, const Image& in, double sigma) {
    constexpr double largestDirect = 4;
    if (sigma > largestDirect) {
        // The level reaches on until it no longer changes, so that its edges repeat as the picture's do.
        const Image smaller = pyramidDown(graph, in, levelAbove(in.bounds.grown(1)));
        // Going down and going up each add a variance of 3/4.
        const Image blurred = gaussianBlur(graph, smaller, std::sqrt(sigma * sigma - 1.5) / 2);
        Image result = pyramidUp(graph, blurred, in.bounds);
        result.frame = in.frame;
        return result;
    }
    if (sigma < 0.1)
        return in;
    const int reach = static_cast<int>(std::ceil(3.75 * sigma));
    Numbers weights;
    for (int x = -reach; x <= reach; ++x)
        weights.push_back(std::exp(-x * x / (2 * sigma * sigma)));
    const double total = std::reduce(weights.begin(), weights.end());
    for (double& weight : weights)
        weight /= total;
    return convolveSeparable(graph, in, weights, weights);
}

} // namespace calotype
