#include "engine/filters/band_mix.h"

#include "kernels/params/band_mix.h"
#include "kernels/params/calm_colors.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace calotype {

namespace {

kernels::BandSteps bandSteps() {
    const double origin = hueBands.front().center;
    kernels::BandSteps steps{.origin = static_cast<float>(origin / 360)};
    for (std::size_t band = 0; band < hueBands.size(); ++band) {
        steps.start[band] = static_cast<float>((hueBands[band].center - origin) / 360);
        steps.perWidth[band] = static_cast<float>(360 / gapAfterBand(band));
    }
    return steps;
}

kernels::BandCurve bandCurve(const BandValues& values) {
    kernels::BandCurve curve{.first = static_cast<float>(values.front())};
    for (std::size_t band = 0; band < hueBands.size(); ++band)
        curve.rise[band] = static_cast<float>(values[bandBeside(band, 1)] - values[band]);
    return curve;
}

} // namespace

Image mixColors(Graph& graph, const Image& in, const BandValues& degrees, const BandValues& saturations) {
    if (degrees == BandValues{} && saturations == BandValues{})
        return in;
    BandValues turns{};
    std::ranges::transform(degrees, turns.begin(),
                           [](double angle) { return std::tan(angle * std::numbers::pi / 360); });
    return graph.point(in, kernels::MixColors{.steps = bandSteps(),
                                              .turn = bandCurve(turns),
                                              .saturation = bandCurve(saturations)});
}

Image mixLight(Graph& graph, const Image& in, const BandValues& stops, MixedInto result, double scale) {
    const bool even = stops == BandValues{};
    if (even && result == MixedInto::Color)
        return in;
    // The noise of colours would become noise of light, which shows far more. Scaling down has calmed it
    // already.
    const Image calm = even || scale <= 0.5 ? in : graph.stencil<kernels::CalmColors>(in, 5);
    return graph.point({calm, in}, kernels::MixLight{.steps = bandSteps(),
                                                     .stops = bandCurve(stops),
                                                     .color = result == MixedInto::Color ? 1.0f : 0.0f});
}

} // namespace calotype
