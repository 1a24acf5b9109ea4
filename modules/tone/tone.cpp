#include "engine/filters/cells.h"
#include "engine/filters/ramp.h"
#include "engine/graph/module_api.h"
#include "engine/look/trials.h"
#include "kernels/params/tone_curve.h"

namespace calotype::modules {

namespace {

/// What a slider does at each of its ends.
struct ToneEnds {
    double down, up;

    double at(double slider) const { return slider / 100 * (slider < 0 ? down : up); }
};

struct ToneFeel {
    ToneEnds contrast, highlights, shadows; ///< In stops.
    ToneEnds whites, blacks;                ///< Added to a gain of 1.
    double deepShadow;                      ///< Shadows act fully from here down, in stops above grey.
    double whitesKnee;
};

// A tone map steepens the shadows and flattens the highlights, so the same look needs other figures.
constexpr ToneFeel feelBeforeToneMap{{0.8, 1.1}, {1.7, 1.5}, {1.6, 2.2}, {0.7, 2}, {1.2, 2}, -5, 0.5};
constexpr ToneFeel feelWithoutToneMap{{1, 1.3}, {1.7, 1.7}, {2, 2.6}, {0.5, 1.2}, {1.6, 3}, -5.8, 0.35};

Image buildTone(Graph& graph, Image in, const Values& values, const Context& context) {
    const ToneFeel& feel = context.isToneMapped ? feelBeforeToneMap : feelWithoutToneMap;
    const float ceiling = context.isToneMapped ? 0 : 1;
    const double brightStops = feel.highlights.at(values.number("highlights"));
    const double darkStops = feel.shadows.at(values.number("shadows"));
    if (brightStops != 0 || darkStops != 0) {
        // The ramps are gentle enough that a brighter pixel always stays the brighter one.
        in =
            graph.point(withSurroundings(graph, in, context.wholePicture(), {.sigma = 3, .reach = 4.5}),
                        kernels::HighlightsAndShadows{.highlights = rampBetween(-1.3, 3.6, brightStops),
                                                      .shadows = rampBetween(0.8, feel.deepShadow, darkStops),
                                                      .ceiling = {ceiling}});
    }
    const kernels::ToneCurve curve{
        .a = static_cast<float>(std::exp2(feel.contrast.at(values.number("contrast")))),
        .grey = 0.18f / (1 - 0.18f * ceiling),
        .ceiling = ceiling,
        .whites = static_cast<float>(feel.whites.at(values.number("whites"))),
        .whitesKnee = static_cast<float>(feel.whitesKnee),
        .blacks = static_cast<float>(feel.blacks.at(values.number("blacks")))};
    return curve.a == 1 && curve.whites == 0 && curve.blacks == 0 ? in : graph.point(in, curve);
}

Values automaticTone(const Trials& trials, const Photo&) {
    Values values;
    const auto tonesWith = [&](std::string_view key, double slider) {
        values.set(key, slider);
        return Lightnesses(trials.resultWith(values));
    };
    const auto settle = [&](std::string_view key, Range range, double target, const auto& measure) {
        values.set(
            key, whereReaches(target, range, [&](double slider) { return measure(tonesWith(key, slider)); }));
    };
    const Lightnesses before = tonesWith("contrast", 0);
    values.set("highlights", -std::min(100 * std::sqrt(before.shareToward(72, 98)), 60.0));
    values.set("shadows", std::min(90 * std::sqrt(before.shareToward(35, 5)), 55.0));
    settle("contrast", {0, 30}, 20, [](const Lightnesses& tones) { return tones.deviation(); });
    settle("whites", {0, 45}, 96, [](const Lightnesses& tones) { return tones.above(0.997); });
    settle("blacks", {-30, 0}, 4, [](const Lightnesses& tones) { return tones.above(0.003); });
    return values;
}

Float toneSlider(std::string_view key, std::string_view title, std::string_view help,
                 std::string_view aliases = {}) {
    return {
        .key = key, .title = title, .help = help, .slider = {-100, 100}, .decimals = 0, .aliases = aliases};
}

} // namespace

extern const Module tone{
    .id = "tone",
    .title = "Tone",
    .help = "Sets how bright each part of the tonal range is, and keeps texture and hues.",
    .stage = Stage::Scene,
    .order = 30,
    .section = Section::Light,
    .isEveryday = true,
    .rank = 3,
    .aliases = "tone equalizer, dynamic range, HDR",
    .presence = Presence::Repeatable,
    .params = {toneSlider("contrast", "Contrast",
                          "Moves light and dark tones apart, or together. Middle grey stays."),
               toneSlider("highlights", "Highlights",
                          "Darkens or brightens the bright areas. Lower it to bring back a sky.", "recovery"),
               toneSlider("shadows", "Shadows",
                          "Brightens or darkens the dark areas. Raise it to see into them.", "fill light"),
               toneSlider("whites", "Whites",
                          "Moves the brightest tones. Raise it until they just reach white."),
               toneSlider("blacks", "Blacks",
                          "Moves the darkest tones. Lower it until they just reach black.")},
    .automatic = automaticTone,
    .build = buildTone};

} // namespace calotype::modules
