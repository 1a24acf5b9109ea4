#include "engine/filters/output_sharpening.h"

#include "engine/filters/blur.h"
#include "kernels/params/focus.h"
#include "kernels/params/output_sharpening.h"

namespace calotype {

Image sharpenOutput(Graph& graph, const Image& in, OutputSharpening sharpening) {
    if (sharpening.amount == 0)
        return in;
    const Image blurred = gaussianBlur(graph, graph.point<kernels::RootOfLight>(in), sharpening.sigma);
    return graph.point({in, blurred}, kernels::SharpenOutput{static_cast<float>(sharpening.amount)});
}

} // namespace calotype
