#pragma once

namespace calotype {

class Graph;
struct Image;

/// An unsharp mask on the luma of the finished picture, in its own pixels.
struct OutputSharpening {
    double sigma = 0;
    double amount = 0; ///< 0 for none.
};

Image sharpenOutput(Graph& graph, const Image& in, OutputSharpening sharpening);

} // namespace calotype
