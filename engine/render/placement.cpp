#include "engine/render/placement.h"

namespace calotype {

Placement placeModules(const Pipeline& pipeline, const RenderRequest& request,
                       const std::vector<std::string>& avoidedKernels) {
    const Graph& graph = pipeline.graph;
    Placement placement(graph.size(), DeviceKind::OpenCl);
    if (avoidedKernels.empty() && !request.onlyOnOpenCl)
        return placement;

    std::vector<bool> onCpu(std::max<std::size_t>(pipeline.owners.size(), 1));
    for (int node = 0; node < graph.size(); ++node) {
        if (std::ranges::count(avoidedKernels, graph[node].name()) > 0 ||
            (request.onlyOnOpenCl && std::ranges::count(*request.onlyOnOpenCl, graph.ownerName(node)) == 0))
            onCpu[graph[node].owner] = true;
    }
    for (int node = 0; node < graph.size(); ++node) {
        if (!onCpu[graph[node].owner])
            continue;
        placement[node] = DeviceKind::Cpu;
        // The photo is in host memory already. A request that chooses its devices is taken at its word.
        for (const Node::Input& input : graph[node].inputs) {
            if (graph[input.node].kind == Node::Kind::Source && !request.onlyOnOpenCl)
                placement[input.node] = DeviceKind::Cpu;
        }
    }
    return placement;
}

} // namespace calotype
