#include "engine/params/response.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

double toTravel(Response response, double value) {
    if (response == Response::Linear)
        return value;
    return response == Response::Logarithmic ? std::log(value) : 1 / value;
}

} // namespace

double valueAlong(Response response, Range range, double position) {
    const double travel = std::lerp(toTravel(response, range.min), toTravel(response, range.max), position);
    return response == Response::Logarithmic ? std::exp(travel) : toTravel(response, travel);
}

double positionAlong(Response response, Range range, double value) {
    const double start = toTravel(response, range.min);
    return (toTravel(response, value) - start) / (toTravel(response, range.max) - start);
}

double roundedInto(Range range, double value, int decimals) {
    const double scale = std::pow(10, decimals);
    // Adding zero turns -0 into 0.
    return std::clamp(std::round(value * scale) / scale + 0.0, range.min, range.max);
}

Float asFloat(const Int& param) {
    return {.key = param.key,
            .title = param.title,
            .help = param.help,
            .unit = param.unit,
            .initial = static_cast<double>(param.initial),
            .slider = param.slider,
            .limit = param.limit,
            .decimals = 0};
}

std::optional<Float> sliderOf(const Param& param) {
    if (const auto* whole = std::get_if<Int>(&param))
        return asFloat(*whole);
    const auto* real = std::get_if<Float>(&param);
    return real ? std::optional(*real) : std::nullopt;
}

} // namespace calotype
