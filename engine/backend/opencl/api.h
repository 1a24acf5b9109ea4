#pragma once

// OpenCL's C++ bindings, for this folder alone.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include "engine/render/crash_guard.h"
#include "engine/render/failure.h"

#include <CL/opencl.hpp>

#include <vector>

namespace calotype {

/// In the order of listOpenClDevices().
std::vector<cl::Device> allOpenClDevices();

/// Its platform and its driver's version.
std::string driverOf(const cl::Device& device);

/// Such as "CL_OUT_OF_RESOURCES".
std::string errorName(cl_int status);

/// Throws the DeviceError for an OpenCL status.
[[noreturn]] void throwDeviceError(const char* call, cl_int status);

/// Runs `action`, and turns the bindings' errors into ours.
template <class Action>
auto withDeviceErrors(const Action& action) {
    const InsideDriver inside;
    try {
        return action();
    } catch (const cl::Error& error) {
        throwDeviceError(error.what(), error.err());
    }
}

} // namespace calotype
