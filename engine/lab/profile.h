#pragma once

#include "engine/render/renderer.h"

#include <string>
#include <vector>

namespace calotype {

/// Of several runs, in milliseconds.
struct Spread {
    double median = 0;
    double least = 0;
    double most = 0;
    double deviation = 0; ///< The median distance from the median.

    static Spread of(std::vector<double> values);
};

/// What one request costs on one device. No run reuses another's pictures.
struct DeviceProfile {
    double firstMs = 0; ///< The very first run, which may have had to compile.
    Spread cold;        ///< Each on a new renderer, which loads its kernels and allocates.
    Spread warm;
    /// A warm run, with the median as its time, and with each module's median from unfused runs.
    /// `fallbacks` and `failures` are those of all runs.
    Timing timing;
    std::vector<Spread> modules; ///< As `timing.modules`.
    Timing traced;               ///< One more unfused run, with its trace.
    Spread transfers;            ///< Of all that the unfused runs sent up and down.
};

struct ProfileOptions {
    int warmRuns = 5;
    int coldRuns = 3; ///< With 0, `cold` is the first run alone.
};

/// Throws as Renderer::render() does.
DeviceProfile profileDevice(const Registry& registry, const RendererOptions& device,
                            const RenderRequest& request, const ProfileOptions& options = {},
                            const RenderMonitor& monitor = {});

/// The CPU, and each OpenCL device that can be used. Loads the drivers.
std::vector<DeviceChoice> usableDevices();
std::vector<DeviceChoice> usableDevices(const std::vector<OpenClDeviceInfo>& listed);

/// The timings' traces in Chrome's JSON format, which Perfetto opens. Each timing is a process.
std::string chromeTrace(const std::vector<Timing>& timings);

} // namespace calotype
