#include "engine/render/timing.h"

#include <algorithm>

namespace calotype {

void Transfers::add(const Transfers& more) {
    bytesUp += more.bytesUp;
    bytesDown += more.bytesDown;
    ms += more.ms;
}

void Timing::add(const Timing& next) {
    device = next.device;
    deviceName = next.deviceName;
    driver = next.driver;
    cachedBytes = next.cachedBytes;
    budgetBytes = next.budgetBytes;
    failures.insert(failures.end(), next.failures.begin(), next.failures.end());
    for (const TraceEvent& event : next.trace)
        trace.emplace_back(event).startMs += pipelineMs;
    pipelineMs += next.pipelineMs;
    uploads += next.uploads;
    downloads += next.downloads;
    fallbacks += next.fallbacks;
    for (const ModuleTime& module : next.modules) {
        const auto found = std::ranges::find(modules, module.name, &ModuleTime::name);
        if (found == modules.end()) {
            modules.push_back(module);
            continue;
        }
        found->ms += module.ms;
        found->cached &= module.cached;
        found->fused |= module.fused;
        found->device = module.device;
        found->region = found->region.united(module.region);
        found->memoryBytes += module.memoryBytes;
        found->transfers.add(module.transfers);
    }
}

} // namespace calotype
