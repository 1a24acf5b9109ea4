#include "engine/lab/profile.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

// Follows the Trace Event Format: complete events ("X") in microseconds, and metadata ("M") for names.

namespace calotype {

namespace {

using TraceJson = nlohmann::ordered_json;

/// In eighths of a microsecond. Doubles and nanoseconds both hold those exactly, so that rounding makes no
/// two events overlap: viewers take only spans that follow each other or nest.
double traceTime(double ms) {
    return std::round(ms * 8000) / 8;
}

TraceJson traceMetadata(const char* name, int process, int thread, TraceJson args) {
    return {{"name", name}, {"ph", "M"}, {"pid", process}, {"tid", thread}, {"args", std::move(args)}};
}

TraceJson traceSpan(const std::string& name, const char* category, int process, int thread, double start,
                    double end, TraceJson args) {
    return {{"name", name},       {"cat", category}, {"ph", "X"},     {"ts", start},
            {"dur", end - start}, {"pid", process},  {"tid", thread}, {"args", std::move(args)}};
}

void addTraceThread(TraceJson& events, int process, int thread, const std::string& name) {
    events.push_back(traceMetadata("thread_name", process, thread, {{"name", name}}));
    events.push_back(traceMetadata("thread_sort_index", process, thread, {{"sort_index", thread}}));
}

void addTraceLane(TraceJson& events, int process, int thread, std::vector<const TraceEvent*> lane) {
    const bool onCpu = lane.front()->device == DeviceKind::Cpu;
    addTraceThread(events, process, thread,
                   fmt::format("{} {}", onCpu ? "CPU thread" : "OpenCL queue", lane.front()->lane));
    std::ranges::stable_sort(lane, {}, &TraceEvent::startMs);
    double end = 0;
    for (const TraceEvent* event : lane) {
        const double start = std::max(traceTime(event->startMs), end);
        end = std::max(traceTime(event->startMs + event->ms), start);
        const Rect& region = event->region;
        const bool transfer = event->name == "upload" || event->name == "download";
        events.push_back(traceSpan(
            event->name, transfer ? "transfer" : "kernel", process, thread, start, end,
            {{"module", event->module},
             {"region",
              {{"x", region.x}, {"y", region.y}, {"width", region.width}, {"height", region.height}}}}));
    }
}

/// Processes and threads take their numbers from one series, as Perfetto expects of a system.
void addTraceProcess(TraceJson& events, const Timing& timing, int& lastId) {
    const int process = ++lastId;
    events.push_back(traceMetadata("process_name", process, process, {{"name", timing.deviceName}}));
    events.push_back(traceMetadata("process_sort_index", process, process, {{"sort_index", process}}));
    addTraceThread(events, process, process, "Pipeline");
    events.push_back(traceSpan("render", "pipeline", process, process, 0, traceTime(timing.pipelineMs),
                               {{"driver", timing.driver},
                                {"uploads", timing.uploads},
                                {"downloads", timing.downloads},
                                {"fallbacks", timing.fallbacks}}));

    std::map<std::pair<DeviceKind, int>, std::vector<const TraceEvent*>> lanes;
    for (const TraceEvent& event : timing.trace)
        lanes[{event.device, event.lane}].push_back(&event);
    for (auto& [place, lane] : lanes)
        addTraceLane(events, process, ++lastId, std::move(lane));
}

} // namespace

std::string chromeTrace(const std::vector<Timing>& timings) {
    TraceJson events = TraceJson::array();
    int lastId = 0;
    for (const Timing& timing : timings)
        addTraceProcess(events, timing, lastId);
    const TraceJson trace{{"traceEvents", std::move(events)},
                          {"displayTimeUnit", "ms"},
                          {"otherData", {{"version", "Calotype " CALOTYPE_VERSION}}}};
    // A driver's names need not be UTF-8.
    return trace.dump(-1, ' ', false, TraceJson::error_handler_t::replace) + '\n';
}

} // namespace calotype
