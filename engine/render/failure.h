#pragma once

#include "engine/core/error.h"

#include <string>
#include <vector>

namespace calotype {

/// All that is known of something that went wrong on an OpenCL device. What does not apply is empty.
struct DeviceFailure {
    std::string module; ///< The instances that the kernel worked for.
    std::string kernel; ///< Its operations, joined by " + ".
    std::string call;   ///< Such as "clEnqueueNDRangeKernel".
    std::string error;  ///< Such as "CL_OUT_OF_RESOURCES", or how a result was wrong.
    int code = 0;       ///< OpenCL's number for it.
    std::string device;
    std::string driver;
    std::string buildLog;

    /// One line: what failed, and where.
    std::string summary() const;
    /// A line for each fact, and then the build log.
    std::string details() const;
};

/// What the user should hear, once, of failures and of what was done about them.
struct DeviceNotice {
    std::string text;
    std::vector<DeviceFailure> failures;
};

/// The device failed, and nothing that the run made can be trusted.
class DeviceError : public Error {
public:
    DeviceError(const std::string& cause, bool memoryRanOut)
        : Error(cause), outOfMemory(memoryRanOut), failure{.error = cause} {}
    DeviceError(DeviceFailure cause, bool memoryRanOut)
        : Error(cause.summary()), outOfMemory(memoryRanOut), failure(std::move(cause)) {}

    bool outOfMemory;
    DeviceFailure failure;
};

} // namespace calotype
