#include "engine/render/device_pair.h"

#include "engine/backend/cpu/cpu_backend.h"
#include "engine/render/run_plan.h"

namespace calotype {

DevicePair::DevicePair(const RendererOptions& options) : cpu(makeCpuBackend(), options) {}

Plan DevicePair::plan(const Graph& graph, const Placement& placement, const Fusion& fusion) const {
    ByDevice<PlanOptions> options{.cpu = cpu.planOptions()};
    std::size_t budget = cpu.budget();
    if (std::ranges::count(placement, DeviceKind::OpenCl) > 0) {
        options.openCl = openCl->planOptions();
        options.openCl.fuse = fusion.enabled;
        options.openCl.unfusable = fusion.exceptions;
        budget = openCl->budget();
    }
    return planWithin(budget, graph, placement, options);
}

Rendered DevicePair::run(const RenderRequest& request, const Pipeline& pipeline, const Plan& plan,
                         const RenderMonitor& monitor) {
    return runPlan({&cpu, openCl ? &*openCl : nullptr}, request, pipeline, plan, monitor);
}

Rendered DevicePair::runOnCpu(const RenderRequest& request, const Pipeline& pipeline,
                              const RenderMonitor& monitor) {
    const Placement placement(pipeline.graph.size(), DeviceKind::Cpu);
    return run(request, pipeline, plan(pipeline.graph, placement), monitor);
}

} // namespace calotype
