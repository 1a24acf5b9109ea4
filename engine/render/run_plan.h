#pragma once

#include "engine/render/device.h"

namespace calotype {

/// The plan with the least work whose stored images fit the budget, if any does.
Plan planWithin(std::size_t budget, const Graph& graph, const Placement& placement,
                ByDevice<PlanOptions> options);

/// A device may be null if the plan has no use for it. Throws DeviceError and Cancelled.
Rendered runPlan(ByDevice<Device*> devices, const RenderRequest& request, const Pipeline& pipeline,
                 const Plan& plan, const RenderMonitor& monitor);

} // namespace calotype
