#include "engine/filters/proofing.h"

#include "engine/color/standard_space.h"
#include "engine/filters/encoding.h"
#include "kernels/params/output.h"

namespace calotype {

namespace {

Image throughProofCube(Graph& graph, const Image& linear, const Table& cube) {
    return graph.point(encodeWithCurve(graph, linear, srgbSpace().curve), kernels::ColorCube{Proof::side},
                       cube);
}

} // namespace

Image seenInProof(Graph& graph, const Image& linear, const Proof& proof) {
    return decodeWithCurve(graph, throughProofCube(graph, linear, proof.seen), srgbSpace().curve);
}

Image markGamut(Graph& graph, const Image& shown, const Image& picture, const Proof& proof) {
    return graph.point<kernels::MarkGamut>({shown, throughProofCube(graph, picture, proof.shortfall)});
}

} // namespace calotype
