#include "engine/look/color_chain.h"

#include "engine/backend/cpu/planes.h"
#include "engine/color/standard_space.h"
#include "engine/core/platform.h"
#include "engine/graph/context.h"

#include <algorithm>
#include <stdexcept>

namespace calotype {

ColorChain::ColorChain(const Registry& registry, const Photo& photo, const Edit& edit, std::string_view first,
                       int count)
    : photo_(photo), source_{.pixels = PixelBuffer({count, 1}, rgbFloat)}, input_(newRow()) {
    for (const Instance& instance : edit.instances) {
        const Module* module = registry.find(instance.id);
        isToneMapped_ |= instance.enabled && module->stage == Stage::ToneMap;
        if ((instance.name == first || !links_.empty()) && module->build && !module->isDetail)
            links_.push_back({module, instance});
    }
}

ColorChain::Row ColorChain::newRow() const {
    const Size size = source_.pixels.size();
    const std::size_t bytes = bytesForPlanes(size, kernels::maxChannels);
    const std::shared_ptr<std::byte> memory = allocateBytes(bytes);
    std::fill_n(memory.get(), bytes, std::byte());
    return {memory, planesIn(memory.get(), Rect::of(size))};
}

const kernels::Planes& ColorChain::changeInput() {
    firstOutdated_ = 0;
    return input_.planes;
}

void ColorChain::set(std::string_view name, const Values& values) {
    const auto link =
        std::ranges::find_if(links_, [&](const Link& each) { return each.instance.name == name; });
    link->instance.enabled = true;
    link->instance.values.merge(values);
    link->graph.reset();
    firstOutdated_ = std::min<std::size_t>(firstOutdated_, link - links_.begin());
}

const kernels::Planes& ColorChain::result() {
    const FlushDenormals flush;
    const kernels::Planes* colors = &input_.planes;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (links_[i].instance.enabled)
            colors = &run(links_[i], *colors, i >= firstOutdated_);
    }
    firstOutdated_ = links_.size();
    return *colors;
}

void ColorChain::build(Link& link) const {
    static const OutputSpace srgb{.linearFromWorking = srgbSpace().workingFromLinear().inverse(),
                                  .curve = srgbSpace().curve};
    // Each colour is the mean of many pixels.
    const Context context{.photo = photo_,
                          .output = srgb,
                          .scale = 1.0 / 64,
                          .version = link.instance.version,
                          .isToneMapped = isToneMapped_};
    Graph& graph = link.graph.emplace();
    link.output = link.module->build(graph, graph.source(source_), link.instance.values, context).node;
    for (int node = 1; node < graph.size(); ++node) {
        if (graph[node].need)
            throw std::logic_error(link.instance.id + " cannot be fitted: it reads around the pixel");
        if (node > std::ssize(link.rows))
            link.rows.push_back(newRow());
    }
}

const kernels::Planes& ColorChain::run(Link& link, const kernels::Planes& in, bool again) const {
    if (!link.graph)
        build(link);
    const auto planesOf = [&](int node) -> const kernels::Planes& {
        return node == 0 ? in : link.rows[node - 1].planes;
    };
    std::vector<kernels::Planes> inputs;
    for (int index = 1; again && index < link.graph->size(); ++index) {
        const Node& node = (*link.graph)[index];
        inputs.clear();
        for (const Node::Input& input : node.inputs)
            inputs.push_back(planesOf(input.node));
        node.operation->run(
            {node.params.data(), node.table.values(), inputs.data(), planesOf(index), node.image.channels});
    }
    return planesOf(link.output);
}

} // namespace calotype
