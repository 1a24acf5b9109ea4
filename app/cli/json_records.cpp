#include "app/cli/json_records.h"

#include <cmath>

namespace calotype::cli {

namespace {

Json moduleTimeRecord(const ModuleTime& module) {
    const Rect region = module.region;
    return {{"id", module.id},
            {"name", module.name},
            {"device", deviceKey(module.device)},
            {"ms", toMicroseconds(module.ms)},
            {"cached", module.cached},
            {"fused", module.fused},
            {"region", region.empty() ? Json() : Json{region.x, region.y, region.width, region.height}},
            {"memory_bytes", module.memoryBytes},
            {"uploaded_bytes", module.transfers.bytesUp},
            {"downloaded_bytes", module.transfers.bytesDown},
            {"transfer_ms", toMicroseconds(module.transfers.ms)}};
}

} // namespace

std::string printed(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

double toMicroseconds(double ms) {
    return std::round(ms * 1000) / 1000;
}

const char* deviceKey(DeviceKind device) {
    return device == DeviceKind::Cpu ? "cpu" : "opencl";
}

Json failureRecord(const DeviceFailure& failure) {
    return {{"module", orNull(failure.module)}, {"kernel", orNull(failure.kernel)},
            {"call", orNull(failure.call)},     {"error", failure.error},
            {"code", orNull(failure.code)},     {"device_name", orNull(failure.device)},
            {"driver", orNull(failure.driver)}, {"build_log", orNull(failure.buildLog)}};
}

Json timingRecord(const Timing& timing, const char* extraKey, double extraMs) {
    Json record{{"device", deviceKey(timing.device)},
                {"device_name", timing.deviceName},
                {"driver", orNull(timing.driver)}};
    if (extraKey)
        record[extraKey] = toMicroseconds(extraMs);
    record.update({{"pipeline_ms", toMicroseconds(timing.pipelineMs)},
                   {"uploads", timing.uploads},
                   {"downloads", timing.downloads},
                   {"fallbacks", timing.fallbacks},
                   {"cached_bytes", timing.cachedBytes},
                   {"budget_bytes", timing.budgetBytes},
                   {"failures", Json::array()},
                   {"modules", Json::array()}});
    for (const DeviceFailure& failure : timing.failures)
        record["failures"].push_back(failureRecord(failure));
    for (const ModuleTime& module : timing.modules)
        record["modules"].push_back(moduleTimeRecord(module));
    return record;
}

} // namespace calotype::cli
