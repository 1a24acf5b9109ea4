#pragma once

#include "engine/backend/backend.h"
#include "engine/render/devices.h"

#include <future>

namespace calotype {

struct StartedOpenCl {
    std::optional<int> index; ///< Nothing if the choice leads to the CPU.
    OpenClDeviceInfo info;
    std::unique_ptr<Backend> backend; ///< Null for the CPU, or after an error.
    std::optional<DeviceError> error;
};

/// Loads the drivers and starts the chosen device, on another thread. The result may throw DeviceUnavailable.
std::future<StartedOpenCl> startOpenCl(DeviceChoice choice);

} // namespace calotype
