#include "engine/filters/blur.h"
#include "engine/graph/module_api.h"

namespace calotype::modules {

extern const Module gaussianBlur{
    .id = "gaussian_blur",
    .title = "Gaussian blur",
    .help = "Softens the picture evenly in all directions.",
    .stage = Stage::Display,
    .order = 62,
    .section = Section::Filters,
    .presence = Presence::Repeatable,
    .isDetail = true,
    .params = {Float{.key = "sigma",
                     .title = "Size",
                     .help = "The blur's standard deviation.",
                     .unit = "px",
                     .initial = 2,
                     .slider = {0.3, 200},
                     .limit = Range{0, 1000},
                     .decimals = 1,
                     .response = Response::Logarithmic}},
    .build = [](Graph& graph, Image in, const Values& values, const Context& context) {
        return calotype::gaussianBlur(graph, in, values.number("sigma") * context.scale);
    }};

} // namespace calotype::modules
