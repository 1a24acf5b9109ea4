#pragma once

#include "engine/plan/plan.h"
#include "engine/render/pipeline.h"

namespace calotype {

/// Gives OpenCL every module that the request allows it, but for those that use one of the kernels.
/// A module is never split, and neighbours on the CPU share one journey there and back.
Placement placeModules(const Pipeline& pipeline, const RenderRequest& request,
                       const std::vector<std::string>& avoidedKernels);

} // namespace calotype
