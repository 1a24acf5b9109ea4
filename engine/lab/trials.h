#pragma once

#include "engine/render/request.h"

#include <string>
#include <vector>

namespace calotype {

/// A request with one module switched on, at values that make it work.
struct Trial {
    std::string id;
    Values values;
    RenderRequest request;
};

/// From the module's table alone: numbers on both sides of their defaults, each flag both ways, and each
/// option and preset at least once.
std::vector<Values> tellingValues(const Module& module);

/// Each module that applies to the photo in turn, over the request's edit. Those that would compute the same
/// as the request or an earlier trial are left out.
std::vector<Trial> trialsOf(const Registry& registry, const RenderRequest& request);

} // namespace calotype
