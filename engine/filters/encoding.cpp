#include "engine/filters/encoding.h"

#include "kernels/params/output.h"

namespace calotype {

Image encodeWithCurve(Graph& graph, const Image& in, const PowerCurve& curve) {
    if (curve == PowerCurve())
        return in;
    return graph.point(
        in, kernels::EncodePower{static_cast<float>(curve.exponent), static_cast<float>(curve.scale),
                                 static_cast<float>(curve.offset), static_cast<float>(curve.toeSlope),
                                 static_cast<float>(curve.toeEnd)});
}

Image decodeWithCurve(Graph& graph, const Image& in, const PowerCurve& curve) {
    if (curve == PowerCurve())
        return in;
    return graph.point(
        in, kernels::DecodePower{static_cast<float>(1 / curve.exponent), static_cast<float>(1 / curve.scale),
                                 static_cast<float>(curve.offset), static_cast<float>(1 / curve.toeSlope),
                                 static_cast<float>(curve.toeEnd * curve.toeSlope)});
}

} // namespace calotype
