#include "engine/graph/module_api.h"
#include "kernels/params/gain.h"

namespace calotype::modules {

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
        [](const Photo& photo) { return photo.isRaw() ? std::optional(Values{{"ev", 0.7}}) : std::nullopt; },
    .build =
        [](Graph& graph, Image in, const Values& values, const Context&) {
            return graph.point(in, kernels::Gain{.gain = std::exp2(values.asFloat("ev"))});
        }};

} // namespace calotype::modules
