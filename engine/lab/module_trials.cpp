#include "engine/lab/module_trials.h"

#include "engine/core/hash.h"
#include "engine/params/trial_values.h"
#include "engine/render/pipeline.h"

#include <cmath>
#include <set>

namespace calotype {

namespace {

/// Whole numbers are sizes. Kept well within their sliders, they suit a real photo and end in good time.
Values withinSliders(const Module& module, Values values) {
    for (const Param& param : module.params) {
        if (const auto* size = std::get_if<Int>(&param)) {
            const double most = std::round(std::lerp(size->slider.min, size->slider.max, 0.6));
            values.set(size->key, std::clamp(values.number(size->key), size->slider.min, most));
        }
    }
    return values;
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

std::vector<ModuleTrial> moduleTrials(const Registry& registry, const RenderRequest& request) {
    std::set<std::uint64_t> recipes{recipeOfRequest(registry, request)};
    std::vector<ModuleTrial> trials;
    for (const Module* module : registry) {
        const Instance* instance = request.edit.find(module->id);
        if (!instance || !module->appliesTo(*request.photo))
            continue;
        const auto add = [&](const Values& values) {
            RenderRequest changed = requestForTrial(registry, request, *module, values);
            if (recipes.insert(recipeOfRequest(registry, changed)).second)
                trials.push_back({instance->id, values, std::move(changed)});
        };
        add(instance->values);
        for (const Trial& option : optionTrials(*module))
            add(withinSliders(*module, option.values));
    }
    return trials;
}

} // namespace calotype
