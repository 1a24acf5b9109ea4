#include "engine/lab/trials.h"

#include "engine/core/hash.h"
#include "engine/render/pipeline.h"

#include <cmath>
#include <set>

namespace calotype {

namespace {

/// Toward the slider's farther end in even turns, and its nearer end in odd ones.
double numberInTurn(double initial, Range slider, std::size_t turn) {
    const bool risesFarther = slider.max - initial >= initial - slider.min;
    const double farther = risesFarther ? slider.max : slider.min;
    const double nearer = risesFarther ? slider.min : slider.max;
    if (turn % 2 == 0)
        return std::lerp(initial, farther, 0.23);
    return nearer == initial ? std::lerp(initial, farther, 0.09) : std::lerp(initial, nearer, 0.61);
}

/// A new type of parameter fails to compile until it is here.
struct ValueInTurn {
    std::size_t turn;

    Value operator()(const Float& param) const {
        const double steps = std::pow(10, param.decimals);
        return std::round(numberInTurn(param.initial, param.slider, turn) * steps) / steps;
    }
    Value operator()(const Int& param) const {
        return std::round(numberInTurn(param.initial, param.slider, turn));
    }
    Value operator()(const Bool& param) const { return (turn % 2 == 0) != param.initial; }
    Value operator()(const Choice& param) const {
        return std::string(param.options[turn % param.options.size()].key);
    }
    Value operator()(const Curve&) const {
        return turn % 2 == 0 ? NumberRows{{0, 0}, {0.25, 0.22}, {0.7, 0.74}, {1, 1}}
                             : NumberRows{{0, 0.02}, {0.4, 0.46}, {1, 0.97}};
    }
    Value operator()(const Box&) const {
        return turn % 2 == 0 ? Numbers{0.07, 0.13, 0.95, 0.82} : Numbers{0.21, 0.04, 0.83, 0.9};
    }
    Value operator()(const Grid& param) const { return param.presets[turn % param.presets.size()].rows; }
};

std::size_t turnsFor(const Param& param) {
    if (const auto* choice = std::get_if<Choice>(&param))
        return choice->options.size();
    const auto* grid = std::get_if<Grid>(&param);
    return grid ? grid->presets.size() : 2;
}

RenderRequest requestForTrial(const Registry& registry, RenderRequest request, const Module& module,
                              const Values& values) {
    for (Instance& instance : request.edit.instances) {
        if (const Module* other = registry.find(instance.id); other && other->replaces == module.id)
            instance.enabled = false;
    }
    Instance& instance = *request.edit.find(module.id);
    instance.enabled = true;
    instance.values.merge(values);
    if (request.region) {
        // The trial may have made the picture smaller.
        const Size size = geometryOf(registry, request).resultSize();
        Rect& region = *request.region;
        region.width = std::min(region.width, size.width);
        region.height = std::min(region.height, size.height);
        region.x = std::min(region.x, size.width - region.width);
        region.y = std::min(region.y, size.height - region.height);
    }
    return request;
}

std::uint64_t recipeOfRequest(const Registry& registry, const RenderRequest& request) {
    const Pipeline pipeline = buildPipeline(registry, request);
    const Node& sink = pipeline.graph[pipeline.graph.size() - 1];
    return Hash().add(pipeline.graph[sink.inputs.front().node].recipe).add(pipeline.region).value();
}

} // namespace

std::vector<Values> tellingValues(const Module& module) {
    std::size_t turns = 1;
    for (const Param& param : module.params)
        turns = std::max(turns, turnsFor(param));
    std::vector<Values> all(turns);
    for (std::size_t turn = 0; turn < turns; ++turn) {
        for (const Param& param : module.params)
            all[turn].set(keyOf(param), std::visit(ValueInTurn{turn}, param));
    }
    return all;
}

std::vector<Trial> trialsOf(const Registry& registry, const RenderRequest& request) {
    std::set<std::uint64_t> recipes{recipeOfRequest(registry, request)};
    std::vector<Trial> trials;
    for (const Module* module : registry) {
        if (!module->appliesTo(*request.photo) || !request.edit.find(module->id))
            continue;
        for (const Values& values : tellingValues(*module)) {
            RenderRequest changed = requestForTrial(registry, request, *module, values);
            if (recipes.insert(recipeOfRequest(registry, changed)).second)
                trials.push_back({std::string(module->id), values, std::move(changed)});
        }
    }
    return trials;
}

} // namespace calotype
