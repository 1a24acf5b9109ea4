#include "engine/filters/blur.h"
#include "engine/graph/module_api.h"

namespace calotype::modules {

extern const Module boxBlur{
    .id = "box_blur",
    .title = "Box blur",
    .help = "Replaces each pixel with the mean of a square around it.",
    .stage = Stage::Display,
    .order = 60,
    .section = Section::Filters,
    .presence = Presence::Repeatable,
    .isDetail = true,
    .params = {Int{.key = "radius",
                   .title = "Radius",
                   .help = "How far the square reaches on each side.",
                   .unit = "px",
                   .initial = 4,
                   .slider = {0, 100},
                   .limit = Range{0, 1000}}},
    .build = [](Graph& graph, Image in, const Values& values, const Context& context) {
        return calotype::boxBlur(graph, in,
                                 static_cast<int>((values.number("radius") + 0.5) * context.scale));
    }};

} // namespace calotype::modules
