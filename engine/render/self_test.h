#pragma once

#include "engine/render/renderer.h"

#include <string>
#include <vector>

namespace calotype {

struct SelfTestReport {
    std::string device;
    std::string driver;
    std::vector<std::string> passed;     ///< Kernels.
    std::vector<DeviceFailure> failures; ///< What is set aside.
};

/// Checks each kernel on an OpenCL device against the CPU. Those that fail are set aside for this device
/// and driver, at once and in later processes: modules that use them run on the CPU. Those that pass are
/// taken back. Throws DeviceUnavailable, DeviceError if the device does not start, and Cancelled.
SelfTestReport runSelfTest(const Registry& registry, DeviceChoice device, const RenderMonitor& monitor = {});

/// Changes with the source of any kernel that the self-test checks.
std::string kernelFingerprint(const Registry& registry);

} // namespace calotype
