#pragma once

#include "engine/core/rect.h"
#include "engine/render/failure.h"

#include <string>
#include <vector>

namespace calotype {

enum class DeviceKind { Cpu, OpenCl };

/// Pictures that went between the host and an OpenCL device.
struct Transfers {
    std::size_t bytesUp = 0;
    std::size_t bytesDown = 0;
    double ms = 0;

    void add(const Transfers& more);
};

struct ModuleTime {
    std::string id;
    std::string name; ///< Of the instance.
    double ms = 0;
    bool cached = false; ///< Its result was reused: it did not run.
    bool fused = false;  ///< It shared a kernel with others, and `ms` includes an equal share of that.
    DeviceKind device = DeviceKind::Cpu;
    Rect region;                 ///< Around all that it computed of its result. Empty if it did not run.
    std::size_t memoryBytes = 0; ///< What it wrote to memory, summed over tiles.
    Transfers transfers;         ///< Of its input, and of the finished picture for the last. Not in `ms`.
};

/// A span of work, for a timeline.
struct TraceEvent {
    std::string name;   ///< The kernel's operations, "upload" or "download".
    std::string module; ///< The instances that it worked for.
    DeviceKind device = DeviceKind::Cpu;
    int lane = 0;       ///< Events of one device and lane do not overlap. On the CPU it is a thread.
    double startMs = 0; ///< From the start of the render.
    double ms = 0;
    Rect region;
};

struct Timing {
    DeviceKind device = DeviceKind::Cpu; ///< OpenCL, if any of the work was given to it.
    std::string deviceName;
    double pipelineMs = 0; ///< From decoded pixels in host memory to finished pixels in host memory.
    int uploads = 0;       ///< Transfers of pictures, not of parameters.
    int downloads = 0;
    int fallbacks = 0;               ///< OpenCL runs that failed and were redone on the CPU.
    std::vector<ModuleTime> modules; ///< In pipeline order.
    std::string driver;              ///< OpenCL's platform and version; empty for the CPU.
    std::size_t cachedBytes = 0;     ///< What the device's cache held afterwards,
    std::size_t budgetBytes = 0;     ///< and the device's whole budget.
    std::vector<DeviceFailure> failures;
    std::vector<TraceEvent> trace; ///< Only if the request asked for it.

    /// Counts in another part of the same picture.
    void add(const Timing& next);
};

} // namespace calotype
