#include "tests/reference/relighting.h"

namespace calotype::test {
namespace {

Picture toned(const Picture& in, const Values& values, const RenderRequest& request, const WholeView& whole) {
    const bool mapped = isToneMapped(request);
    // What a slider does at its two ends: before a tone map, and without one.
    const auto slider = [&](std::string_view key, std::array<double, 4> ends) {
        return values.number(key) / 100 * ends[(mapped ? 0 : 2) + (values.number(key) > 0 ? 1 : 0)];
    };
    const double contrast = std::pow(2, slider("contrast", {0.8, 1.1, 1, 1.3}));
    const double highlights = slider("highlights", {1.7, 1.5, 1.7, 1.7});
    const double shadows = slider("shadows", {1.6, 2.2, 2, 2.6});
    const double whites = slider("whites", {0.7, 2, 0.5, 1.2});
    const double blacks = slider("blacks", {1.2, 2, 1.6, 3});

    const auto contrasted = [&](double light) {
        const auto steepened = [&](double value, double grey) {
            return value * (contrast * value + grey) / (value + contrast * grey);
        };
        if (mapped)
            return steepened(light, 0.18);
        return light >= 1 ? light : 1 / (1 + 1 / steepened(light / (1 - light), 0.18 / 0.82));
    };
    const auto gainAt = [&](double value) {
        const double light = std::max(value, 1e-12);
        const double result = contrasted(light);
        return result / light * (1 + whites * std::pow(result / (result + (mapped ? 0.5 : 0.35)), 2)) *
               std::max(1 + blacks * std::pow(0.05 / (result + 0.05), 2), 0.0);
    };

    const Picture pull = pullOfSurroundings(in, whole, 3, 4.5);
    return Picture::generate(in.size(), [&](int x, int y) {
        const double around = surroundingStops(in.rgb(x, y), pull(x, y));
        Vector3 rgb = relitBy(highlights * smoothRamp(-1.3, 3.6, around) +
                                  shadows * smoothRamp(0.8, mapped ? -5 : -5.8, around),
                              in.rgb(x, y), mapped);
        const auto [low, high] = std::ranges::minmax(rgb);
        const double top = high * gainAt(high);
        const double bottom = low * (gainAt(low) + gainAt(high)) / 2;
        for (double& channel : rgb)
            channel = high == low ? top : std::lerp(bottom, top, (channel - low) / (high - low));
        return rgb;
    });
}

const Reference tone("tone", toned);

} // namespace
} // namespace calotype::test
