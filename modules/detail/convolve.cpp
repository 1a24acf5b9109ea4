#include "engine/filters/convolve.h"

#include "engine/graph/module_api.h"

namespace calotype::modules {

namespace {

NumberRows normalized(NumberRows weights) {
    double sum = 0;
    double size = 0;
    for (const Numbers& row : weights) {
        for (const double weight : row) {
            sum += weight;
            size += std::abs(weight);
        }
    }
    // 0.1 + 0.2 - 0.3 is meant to be 0.
    if (std::abs(sum) <= 1e-12 * size)
        return weights;
    for (Numbers& row : weights)
        for (double& weight : row)
            weight /= sum;
    return weights;
}

NumberRows diagonalOf(int side) {
    NumberRows rows(side, Numbers(side));
    for (int i = 0; i < side; ++i)
        rows[i][i] = 1;
    return rows;
}

Image buildConvolve(Graph& graph, Image in, const Values& values, const Context& context) {
    const NumberRows& typed = values.rows("kernel");
    const NumberRows weights = values.flag("normalize") ? normalized(typed) : typed;
    return calotype::convolve(graph, in, kernelAtScale(weights, context.scale), values.number("bias"));
}

} // namespace

extern const Module convolve{
    .id = "convolve",
    .title = "Custom convolution",
    .help = "Replaces each pixel with a weighted sum of those around it.",
    .stage = Stage::Display,
    .order = 70,
    .section = Section::Filters,
    .presence = Presence::Repeatable,
    .isDetail = true,
    .params = {Grid{.key = "kernel",
                    .title = "Kernel",
                    .help = "The weights, as they lie over the picture. The marked one is the pixel's own.",
                    .presets = {{"Identity", {{0, 0, 0}, {0, 1, 0}, {0, 0, 0}}},
                                {"Sharpen", {{0, -1, 0}, {-1, 5, -1}, {0, -1, 0}}},
                                {"Emboss", {{-2, -1, 0}, {-1, 1, 1}, {0, 1, 2}}},
                                {"Laplacian", {{0, 1, 0}, {1, -4, 1}, {0, 1, 0}}},
                                {"Motion", diagonalOf(9)}}},
               Bool{.key = "normalize",
                    .title = "Normalise",
                    .help = "Divides the weights by their sum, so that brightness stays as it is.",
                    .initial = true},
               Float{.key = "bias",
                     .title = "Bias",
                     .help = "Added to the result, to show what is negative. Middle grey is 0.18.",
                     .slider = {-1, 1},
                     .limit = Range{-1000, 1000},
                     .decimals = 3}},
    .build = buildConvolve};

} // namespace calotype::modules
