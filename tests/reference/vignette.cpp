#include "tests/reference/perceived.h"

namespace calotype::test {
namespace {

/// 0 in the middle of the frame and 1 in its corners. `u` and `v` are 1 at its edges.
double vignetteDistance(double u, double v, double aspect, double roundness) {
    if (roundness < 0)
        return std::sqrt((u * u + v * v + roundness * u * u * v * v) / (2 + roundness));
    const double ellipse = (u * u + v * v) / 2;
    const double circle = (aspect * aspect * u * u + v * v) / (aspect * aspect + 1);
    return std::sqrt(std::lerp(ellipse, circle, roundness));
}

Picture vignetted(const Picture& in, const Values& values, const RenderRequest& request) {
    const Geometry geometry = geometryFor(request);
    const Rect frame = geometry.frame().moved(-geometry.canvas().x, -geometry.canvas().y);
    const double amount = values.number("amount") / 100;
    const double roundness = values.number("roundness") / 100;
    const double feather = values.number("feather") / 100;
    const double highlights = values.number("highlights") / 100;
    const double middle = 0.35 + 0.6 * values.number("midpoint") / 100;
    const double exponent = roundness < 0 ? 1 / (1 - 4 * roundness) : 1;
    const double inner = std::pow(middle - middle * feather, exponent);
    const double outer = std::pow(middle + 0.75 * feather, exponent) + 0.015;

    return Picture::generate(in.size(), [&](int x, int y) {
        const double u = std::clamp(2 * (x + 0.5 - frame.x) / frame.width - 1, -1.0, 1.0);
        const double v = std::clamp(2 * (y + 0.5 - frame.y) / frame.height - 1, -1.0, 1.0);
        const double aspect = static_cast<double>(frame.width) / frame.height;
        const double strength =
            amount * easedBetween(inner, outer, vignetteDistance(u, v, aspect, roundness));
        Vector3 rgb = in.rgb(x, y);
        const double spared = highlights * easedBetween(0.1, 1, rec2020Luminance(rgb));
        for (double& light : rgb) {
            if (amount > 0)
                light = light * std::exp2(2.5 * strength) + 0.05 * std::pow(std::exp2(2.5 * strength) - 1, 2);
            else
                light = std::lerp(light * std::exp2(4 * strength), light, spared);
        }
        return rgb;
    });
}

const Reference vignetteReference("vignette", vignetted,
                                  {.everyday = {{"amount", -30.0}},
                                   .branches = {{{"amount", 30.0}, {"roundness", -60.0}}}});

} // namespace
} // namespace calotype::test
