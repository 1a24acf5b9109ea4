#pragma once

#include "engine/render/request.h"

#include <string>
#include <vector>

namespace calotype {

/// A request with one module switched on, at values that make it work.
struct ModuleTrial {
    std::string id;
    Values values;
    RenderRequest request;
};

/// Each module that applies to the photo in turn, over the request's edit: as the edit has it, away from its
/// defaults, and with each option. What would compute the same as the request or an earlier trial is left
/// out.
std::vector<ModuleTrial> moduleTrials(const Registry& registry, const RenderRequest& request);

} // namespace calotype
