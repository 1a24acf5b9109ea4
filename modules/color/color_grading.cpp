#include "engine/color/oklab.h"
#include "engine/color/standard_space.h"
#include "engine/graph/module_api.h"
#include "kernels/params/grade.h"

#include <numbers>

namespace calotype::modules {

namespace {

struct GradingWheel {
    std::string_view title;
    Option hue, saturation, luminance;
};

constexpr std::array<GradingWheel, 4> gradingWheels{{{"Shadows",
                                                      {"shadows_hue", "Shadow hue"},
                                                      {"shadows_saturation", "Shadow saturation"},
                                                      {"shadows_luminance", "Shadow luminance"}},
                                                     {"Midtones",
                                                      {"midtones_hue", "Midtone hue"},
                                                      {"midtones_saturation", "Midtone saturation"},
                                                      {"midtones_luminance", "Midtone luminance"}},
                                                     {"Highlights",
                                                      {"highlights_hue", "Highlight hue"},
                                                      {"highlights_saturation", "Highlight saturation"},
                                                      {"highlights_luminance", "Highlight luminance"}},
                                                     {"Global",
                                                      {"global_hue", "Global hue"},
                                                      {"global_saturation", "Global saturation"},
                                                      {"global_luminance", "Global luminance"}}}};

std::vector<Param> gradingParams() {
    std::vector<Param> params;
    for (const GradingWheel& wheel : gradingWheels) {
        params.emplace_back(
            Float{.key = wheel.hue.key,
                  .title = wheel.hue.title,
                  .help = "The colour of the tint.",
                  .unit = "°",
                  .slider = {0, 360},
                  .decimals = 0,
                  .track = {0xd95050, 0xd9d950, 0x50d950, 0x50d9d9, 0x5050d9, 0xd950d9, 0xd95050},
                  .tab = wheel.title,
                  .label = "Hue",
                  .radiusKey = wheel.saturation.key});
        params.emplace_back(Float{.key = wheel.saturation.key,
                                  .title = wheel.saturation.title,
                                  .help = "How strong the tint is. It leaves the lightness as it is.",
                                  .slider = {0, 100},
                                  .decimals = 0,
                                  .tab = wheel.title,
                                  .label = "Saturation"});
        params.emplace_back(Float{.key = wheel.luminance.key,
                                  .title = wheel.luminance.title,
                                  .help = "Makes these tones lighter or darker. Black stays black.",
                                  .slider = {-100, 100},
                                  .decimals = 0,
                                  .track = {0x141414, 0xdcdcdc},
                                  .tab = wheel.title,
                                  .label = "Luminance"});
    }
    params.emplace_back(Float{.key = "blending",
                              .title = "Blending",
                              .help = "How far the shadows, midtones and highlights reach into each other.",
                              .initial = 50,
                              .slider = {0, 100},
                              .decimals = 0});
    params.emplace_back(
        Float{.key = "balance",
              .title = "Balance",
              .help = "Gives more of the picture to the shadows' wheel, or to the highlights'.",
              .slider = {-100, 100},
              .decimals = 0});
    return params;
}

/// The wheel's hues are those of HSV in sRGB, which photographers know by their numbers. Gives Oklab's, in
/// radians.
double gradingTintAngle(double degrees) {
    Vector3 light{};
    for (int channel = 0; channel < 3; ++channel) {
        const double away = std::abs(std::remainder(degrees - 120 * channel, 360));
        light[channel] = linearFromCode(srgbSpace().curve, 0.5 + 0.5 * std::clamp(2 - away / 60, 0.0, 1.0));
    }
    return oklabHueOf(srgbSpace().workingFromLinear() * light) * std::numbers::pi / 180;
}

Image buildColorGrading(Graph& graph, Image in, const Values& values, const Context&) {
    std::array<Vector3, gradingWheels.size()> shifts{};
    std::ranges::transform(gradingWheels, shifts.begin(), [&](const GradingWheel& wheel) {
        const double angle = gradingTintAngle(values.number(wheel.hue.key));
        const double chroma = 0.18 * values.number(wheel.saturation.key) / 100;
        return Vector3{0.1 * values.number(wheel.luminance.key) / 100, chroma * std::cos(angle),
                       chroma * std::sin(angle)};
    });
    if (shifts == decltype(shifts){})
        return in;

    const auto difference = [](const Vector3& to, const Vector3& from) {
        return kernels::GradeShift{static_cast<float>(to[0] - from[0]), static_cast<float>(to[1] - from[1]),
                                   static_cast<float>(to[2] - from[2])};
    };
    const auto& [shadows, midtones, highlights, global] = shifts;
    // Any narrower, and opposite luminances would put the tones out of order.
    const double blend = std::lerp(0.3, 0.7, values.number("blending") / 100);
    // The ranges meet near the sRGB codes 85 and 170.
    const double start = -blend / 2 - 0.2 * values.number("balance") / 100;
    return graph.point(in, kernels::Grade{.shadows = difference(shadows, {0, -global[1], -global[2]}),
                                          .toMidtones = difference(midtones, shadows),
                                          .toHighlights = difference(highlights, midtones),
                                          .midtonesStart = static_cast<float>(start + 0.45),
                                          .highlightsStart = static_cast<float>(start + 0.74),
                                          .perBlend = static_cast<float>(1 / blend),
                                          .gain = std::exp2(values.asFloat("global_luminance") / 300)});
}

} // namespace

extern const Module colorGrading{
    .id = "color_grading",
    .title = "Colour grading",
    .help = "Tints the shadows, the midtones and the highlights, each in its own way.",
    .stage = Stage::Scene,
    .order = 66,
    .section = Section::Color,
    .aliases = "split toning, colour balance, colour wheels, sepia, lift, gamma, gain",
    .presence = Presence::Repeatable,
    .params = gradingParams(),
    .build = buildColorGrading};

} // namespace calotype::modules
