#pragma once

#include "engine/render/request.h"

#include <vector>

// Small pictures for the self-test, as sRGB codes.

namespace calotype {

/// Between them they use every kernel, each in its everyday way first.
std::vector<RenderRequest> casesForEachKernel(const Registry& registry);

/// The pipelines that most photos get.
std::vector<RenderRequest> casesForFusion(const Registry& registry);

} // namespace calotype
