#include "tests/reference/cube.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

Vector3 compressedIntoGamut(Vector3 rgb) {
    const double high = std::max(std::ranges::max(rgb), 1e-6);
    const double saturation = 1 - std::ranges::min(rgb) / high;
    if (saturation > 0.9) {
        const double bent = 1 - 0.01 / (saturation - 0.8);
        for (double& channel : rgb)
            channel = std::lerp(high, channel, bent / saturation);
    }
    if (high > 1) {
        for (double& channel : rgb)
            channel = std::lerp(channel / high, 1, std::pow(1 - 1 / high, 2) / 2);
    }
    return rgb;
}

double encoded(const OutputSpace& space, double light, int channel) {
    if (const PowerCurve& curve = space.curve; space.curves.empty()) {
        if (curve == PowerCurve() || light < curve.toeEnd)
            return light * curve.toeSlope;
        return curve.scale * std::pow(light, curve.exponent) - curve.offset;
    }
    constexpr int count = OutputSpace::curveSamples;
    const double place = std::sqrt(std::clamp(light, 0.0, 1.0)) * (count - 1);
    const int below = std::min(static_cast<int>(place), count - 2);
    const std::span<const float> table = space.curves.values().subspan(channel * count + below);
    return table[0] + (table[1] - table[0]) * (place - below);
}

Vector3 proofed(const Proof& proof, Vector3 rgb) {
    for (double& value : rgb)
        value = srgbCode(std::clamp(value, 0.0, 1.0));
    rgb = throughCube(proof.seen, Proof::side, rgb);
    for (double& value : rgb)
        value = value < 0 ? value / 12.92 : srgbLight(value);
    return rgb;
}

// Dither comes only with rounding to 8 bits; tests/modules checks it.
const Reference output("output", [](const Picture& in, const Values& values, const RenderRequest& request) {
    const OutputSpace& space = *request.space;
    return in.mapColors([&](Vector3 rgb) {
        rgb = (space.proof ? space.proof->linearFromWorking : space.linearFromWorking) * rgb;
        if (values.flag("compress_gamut"))
            rgb = compressedIntoGamut(rgb);
        if (space.proof)
            rgb = space.linearFromWorking * proofed(*space.proof, rgb);
        for (int channel = 0; channel < 3; ++channel)
            rgb[channel] = encoded(space, rgb[channel], channel);
        return space.cube.empty() ? rgb : throughCube(space.cube, space.cubeSide, rgb);
    });
});

} // namespace
} // namespace calotype::test
