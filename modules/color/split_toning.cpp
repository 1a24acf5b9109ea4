#include "engine/color/colorimetry.h"
#include "engine/color/standard_space.h"
#include "engine/graph/module_api.h"
#include "kernels/params/split_tone.h"

namespace calotype::modules {

namespace {

Float splitHue(std::string_view key, std::string_view title, double initial) {
    return {.key = key,
            .title = title,
            .help = "The colour of the tint.",
            .unit = "°",
            .initial = initial,
            .slider = {0, 360},
            .decimals = 0,
            .track = {0xd95050, 0xd9d950, 0x50d950, 0x50d9d9, 0x5050d9, 0xd950d9, 0xd95050}};
}

Float splitAmount(std::string_view key, std::string_view title, std::string_view help) {
    return {.key = key, .title = title, .help = help, .slider = {0, 100}, .decimals = 0};
}

/// A hue of HSV on linear sRGB, less its luminance.
kernels::SplitTint splitTint(double degrees, double saturation) {
    Vector3 hue{};
    for (int channel = 0; channel < 3; ++channel)
        hue[channel] = std::clamp(2 - std::abs(std::remainder(degrees - 120 * channel, 360)) / 60, 0.0, 1.0);
    const Vector3 light = srgbSpace().workingFromLinear() * hue;
    const double luminance = (workingPrimaries.xyzFromRgb() * light)[1];
    const auto tint = [&](int channel) {
        return static_cast<float>((light[channel] - luminance) * saturation / 100);
    };
    return {tint(0), tint(1), tint(2)};
}

} // namespace

extern const Module splitToning{
    .id = "split_toning",
    .title = "Split toning",
    .help = "Gives the finished picture one tint in its shadows and another in its highlights, like a toned "
            "print.",
    .stage = Stage::Display,
    .order = 20,
    .section = Section::Color,
    .aliases = "duotone, sepia, selenium",
    .presence = Presence::Repeatable,
    .params = {splitHue("highlights_hue", "Highlight hue", 30),
               splitAmount("highlights_saturation", "Highlight saturation",
                           "How strongly the light tones are tinted."),
               splitHue("shadows_hue", "Shadow hue", 220),
               splitAmount("shadows_saturation", "Shadow saturation",
                           "How strongly the dark tones are tinted."),
               Float{.key = "balance",
                     .title = "Balance",
                     .help = "Gives more of the picture to the shadows' tint, or to the highlights'.",
                     .slider = {-100, 100},
                     .decimals = 0}},
    .build = [](Graph& graph, Image in, const Values& values, const Context&) {
        const auto tintOf = [&](const std::string& tones) {
            return splitTint(values.number(tones + "_hue"), values.number(tones + "_saturation"));
        };
        return graph.point(in, kernels::SplitTone{.shadows = tintOf("shadows"),
                                                  .highlights = tintOf("highlights"),
                                                  .middle = 0.45f - 0.003f * values.asFloat("balance")});
    }};

} // namespace calotype::modules
