#include "engine/params/spline.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

// The kernel follows a table, which rounds the corner where a curve goes level.
constexpr double tableError = 1e-3;

Vector3 afterLumaCurve(const Spline& curve, Vector3 light) {
    for (double& channel : light)
        channel = std::clamp(channel, 0.0, 1.0);
    const double from = 0.2627002120 * light[0] + 0.6779980715 * light[1] + 0.0593017165 * light[2];
    const double to = srgbLight(curve(srgbCode(from)));
    double gain = from > 0 ? std::abs(to - srgbLight(curve(0))) / from : 0;
    for (const double channel : light) {
        if (channel != from)
            gain = std::min(gain, ((channel > from ? 1 : 0) - to) / (channel - from));
    }
    for (double& channel : light)
        channel = to + (channel - from) * gain;
    return light;
}

const Reference curves(
    "curves",
    [](const Picture& in, const Values& values, const RenderRequest&) {
        const Spline all(values.rows("rgb"));
        const std::array each{Spline(values.rows("red")), Spline(values.rows("green")),
                              Spline(values.rows("blue"))};
        const Spline luma(values.rows("luma"));
        const Picture toned = in.mapColors([&](const Vector3& light) { return afterLumaCurve(luma, light); });
        return in.withValues([&](int x, int y, int channel) {
            return srgbLight(each[channel](all(srgbCode(std::clamp(toned(x, y, channel), 0.0, 1.0)))));
        });
    },
    tableError);

} // namespace
} // namespace calotype::test
