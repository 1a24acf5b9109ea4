#pragma once

#include "engine/core/error.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace calotype {

/// OpenCL was demanded, and there is no such device.
class DeviceUnavailable : public Error {
public:
    using Error::Error;
};

struct DeviceChoice {
    enum class Kind {
        Auto,   ///< A GPU if there is one, else the CPU.
        Cpu,    ///< Loads no driver.
        OpenCl, ///< A GPU, else any OpenCL device. With none it is an error.
    };
    Kind kind = Kind::Auto;
    std::optional<int> index; ///< Into listOpenClDevices().

    /// Reads "auto", "cpu", "opencl" or "opencl:N". Throws UsageError.
    static DeviceChoice parse(std::string_view text);
};

struct OpenClDeviceInfo {
    std::string name, platform, driver;
    bool isGpu = false;
    std::size_t memoryBytes = 0;
    std::string problem; ///< Why it cannot be used; empty if it can.

    /// As reports name the driver.
    std::string driverLabel() const { return platform + ' ' + driver; }
};

/// Loads the drivers, which can take a second. Without any, the list is empty.
std::vector<OpenClDeviceInfo> listOpenClDevices();

/// The index that a choice leads to, or nothing for the CPU. Throws DeviceUnavailable.
std::optional<int> chooseOpenClDevice(DeviceChoice choice, const std::vector<OpenClDeviceInfo>& devices);

/// Such as "CPU (AVX2, 8 threads)".
std::string cpuDeviceName();

} // namespace calotype
