#include "engine/graph/module_api.h"
#include "kernels/params/chroma.h"

namespace calotype::modules {

namespace {

Image buildColor(Graph& graph, Image in, const Values& values, const Context&) {
    return graph.point(in, kernels::Chroma{.saturation = 1 + values.asFloat("saturation") / 100,
                                           .vibrance = values.asFloat("vibrance") / 100});
}

} // namespace

extern const Module color{.id = "color",
                          .title = "Vibrance and saturation",
                          .help = "Makes colours stronger or weaker, and keeps their hue and lightness.",
                          .stage = Stage::Scene,
                          .order = 60,
                          .section = Section::Color,
                          .isEveryday = true,
                          .rank = 6,
                          .aliases = "presence, chroma, colourfulness, velvia",
                          .presence = Presence::Repeatable,
                          .params = {Float{.key = "vibrance",
                                           .title = "Vibrance",
                                           .help = "Acts most on dull colours, and little on skin.",
                                           .slider = {-100, 100},
                                           .decimals = 0,
                                           .track = {0x8c8c8c, 0x7f9fb5, 0x3fa0e0}},
                                     Float{.key = "saturation",
                                           .title = "Saturation",
                                           .help = "Acts on all colours alike. At -100 the picture is grey.",
                                           .slider = {-100, 100},
                                           .decimals = 0,
                                           .track = {0x8c8c8c, 0xb5857f, 0xe0503f}}},
                          .fitted = {{"vibrance", 15, {-30, 40}}, {"saturation", 20, {-30, 50}}},
                          .build = buildColor};

} // namespace calotype::modules
