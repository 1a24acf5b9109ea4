#include "engine/color/soft_proof.h"

#include "engine/color/icc_profile.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

/// Tabulates a function of sRGB-encoded values, by their light.
template <class Function>
Table proofCube(const Function& function) {
    constexpr int side = Proof::side;
    std::array<double, side> light{};
    for (int node = 0; node < side; ++node)
        light[node] = linearFromCode(srgbSpace().curve, node / (side - 1.0));
    std::vector<float> cube(std::size_t{3} * side * side * side);
    parallelFor(side * side, [&](int line) {
        auto entry = cube.begin() + std::ptrdiff_t{3} * side * line;
        for (const double red : light) {
            for (const double value : function(Vector3{red, light[line % side], light[line / side]}))
                *entry++ = std::isfinite(value) ? static_cast<float>(value) : 0;
        }
    });
    return Table(std::move(cube));
}

/// The light that a device gives for a colour.
class DeviceLook {
public:
    DeviceLook(const IccProfile& device, const ProofOptions& options) : trip_(tripThrough(device, options)) {
        // LittleCMS finds one black point on the way to a press, and another on the way back.
        if (!options.showsPaper)
            black_ = trip_({0, 0, 0});
    }

    Vector3 operator()(const Vector3& color) const {
        Vector3 light = trip_(color);
        for (int channel = 0; channel < 3; ++channel)
            light[channel] = (light[channel] - black_[channel]) / (1 - black_[channel]);
        return light;
    }

private:
    static IccRoundTrip tripThrough(const IccProfile& device, const ProofOptions& options) {
        const Rendering back{options.showsPaper ? Rendering::Intent::Absolute : Rendering::Intent::Relative,
                             false};
        if (std::optional<IccRoundTrip> trip = IccRoundTrip::through(device, options.rendering, back))
            return *trip;
        throw FileError(options.profile, message("is a damaged profile, or one for input only"));
    }

    IccRoundTrip trip_;
    Vector3 black_{};
};

/// How far the device misses a colour, beyond what it does to a grey that is as light: presses bend the
/// shadows. It is measured with CIELAB's curve on each channel of Rec. 2020, where 0.01 can just be seen.
double shortfallOf(const DeviceLook& device, const Vector3& color) {
    const auto root = [](double light) {
        return light > 0.008856 ? std::cbrt(light) : 7.787 * light + 16.0 / 116;
    };
    static const Matrix3 xyzFromWorking = workingPrimaries.xyzFromRgb();
    const double grey = (xyzFromWorking * color)[1];
    const Vector3 seen = device(color);
    const Vector3 seenGrey = device({grey, grey, grey});
    const auto miss = [&](int channel) {
        return root(seen[channel]) - root(color[channel]) - (root(seenGrey[channel]) - root(grey));
    };
    return std::hypot(miss(0), miss(1), miss(2));
}

} // namespace

std::shared_ptr<const OutputSpace> proofedSpace(const OutputSpace& screen, const ProofOptions& options) {
    const std::vector<std::byte> icc = profileBytes(options.profile);
    const std::optional<IccProfile> device = IccProfile::parse(icc);
    if (!device)
        throw FileError(options.profile, message("is not an ICC profile"));
    Proof proof{.name = device->description().empty() ? options.profile : device->description()};
    // The gamut is compressed in the export's primaries, so the proof must start from them too.
    if (device->model() == IccProfile::Model::Rgb)
        proof.linearFromWorking = outputSpace(options.profile)->linearFromWorking;
    const Matrix3 workingFromLinear = proof.linearFromWorking.inverse();
    const DeviceLook seen(*device, options);
    proof.seen = proofCube([&](const Vector3& linear) {
        Vector3 color = seen(workingFromLinear * linear);
        for (double& value : color)
            value = codeFromLinear(srgbSpace().curve, value);
        return color;
    });
    if (options.warnsOfGamut) {
        const DeviceLook nearest(*device, {.profile = options.profile});
        proof.shortfall =
            proofCube([&](const Vector3& color) { return Vector3{shortfallOf(nearest, color), 0, 0}; });
    }
    auto space = std::make_shared<OutputSpace>(screen);
    space->proof = std::move(proof);
    return space;
}

} // namespace calotype
