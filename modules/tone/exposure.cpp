#include "engine/graph/module_api.h"
#include "engine/look/trials.h"
#include "kernels/params/gain.h"

namespace calotype::modules {

namespace {

Values automaticExposure(const Trials& trials, const Photo&) {
    const auto tonesAt = [&](double ev) {
        return Lightnesses(trials.resultWith({{"ev", ev}}));
    };
    const double start = trials.start.number("ev");
    const auto evForMean = [&](double lightness) {
        return whereReaches(lightness, {start - 2, start + 4}, [&](double ev) { return tonesAt(ev).mean(); });
    };
    const auto evForTop = [&](double share, double lightness, double most) {
        return whereReaches(lightness, {start, most}, [&](double ev) { return tonesAt(ev).above(share); });
    };
    // Only a part of the way to middle grey, or snow would turn to slush, and night to day.
    const double key = tonesAt(start).mean();
    if (key >= 50)
        return {{"ev", key > 55 ? evForMean(std::lerp(key, 55, 0.4)) : start}};
    const double forKey = evForMean(key + 0.6 * std::min(50 - key, key));
    // Once the bright parts near white, the dark ones are better left to Shadows.
    const double restrained = std::lerp(evForTop(0.97, 88, forKey), forKey, 0.4);
    // A night has lights in it. A dark picture without any is underexposed.
    return {{"ev", std::max(restrained, evForTop(0.995, 85, evForMean(50)))}};
}

} // namespace

extern const Module exposure{
    .id = "exposure",
    .title = "Exposure",
    .help = "Makes the whole picture brighter or darker, as the camera would have.",
    .stage = Stage::Scene,
    .order = 10,
    .section = Section::Light,
    .isEveryday = true,
    .rank = 2,
    .aliases = "brightness, exposure compensation",
    .presence = Presence::Repeatable,
    .params = {Float{.key = "ev",
                     .title = "Exposure",
                     .help = "Each stop doubles the light.",
                     .unit = "EV",
                     .slider = {-5, 5},
                     .limit = Range{-18, 18}}},
    // Cameras underexpose their raws by about this much, to protect the highlights.
    .look =
        [](const Photo& photo) {
            return photo.isRaw() ? std::optional(Values{{"ev", 0.7 + photo.sensor->baselineEv}})
                                 : std::nullopt;
        },
    .fitted = {{"ev", 1.5, {-2, 4}}},
    .automatic = automaticExposure,
    .build =
        [](Graph& graph, Image in, const Values& values, const Context&) {
            return graph.point(in, kernels::Gain{.gain = std::exp2(values.asFloat("ev"))});
        }};

} // namespace calotype::modules
