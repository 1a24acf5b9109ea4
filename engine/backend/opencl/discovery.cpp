#include "engine/backend/backend.h"
#include "engine/backend/opencl/api.h"
#include "engine/render/devices.h"

#include <mutex>

namespace calotype {

namespace {

std::string problemWith(const cl::Device& device) {
    if (device.getInfo<CL_DEVICE_AVAILABLE>() == CL_FALSE)
        return message("it is not available");
    if (device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == CL_FALSE)
        return message("its driver has no compiler");
    if (device.getInfo<CL_DEVICE_OPENCL_C_VERSION>() < "OpenCL C 1.2")
        return message("it lacks OpenCL C 1.2");
    if (device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() < std::size_t{2} * kernels::groupWidth)
        return message("its work-groups are too small");
    if (device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() < std::size_t{32} << 10)
        return message("it has too little local memory");
    if (device.getInfo<CL_DEVICE_ENDIAN_LITTLE>() == CL_FALSE)
        return message("it is big-endian");
    return {};
}

OpenClDeviceInfo describeDevice(const cl::Device& device) {
    OpenClDeviceInfo info;
    try {
        info.name = device.getInfo<CL_DEVICE_NAME>();
        info.platform = cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>();
        info.driver = device.getInfo<CL_DRIVER_VERSION>();
        const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
        info.isGpu = (type & CL_DEVICE_TYPE_GPU) != 0 && (type & CL_DEVICE_TYPE_CPU) == 0;
        info.memoryBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
        info.problem = problemWith(device);
    } catch (const cl::Error& error) {
        info.problem =
            message("its driver does not describe it ({} gave {})", error.what(), errorName(error.err()));
    }
    return info;
}

} // namespace

std::vector<cl::Device> allOpenClDevices() {
    // Some drivers list no devices to a second thread while they are starting for the first.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    const InsideDriver inside;

    std::vector<cl::Platform> platforms;
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error&) {
        return {}; // This is how the loader says that there is no driver.
    }
    std::vector<cl::Device> all;
    for (const cl::Platform& platform : platforms) {
        std::vector<cl::Device> devices;
        try {
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        } catch (const cl::Error&) {
            continue; // One broken driver must not hide the others.
        }
        all.insert(all.end(), devices.begin(), devices.end());
    }
    return all;
}

std::vector<OpenClDeviceInfo> listOpenClDevices() {
    const InsideDriver inside;
    std::vector<OpenClDeviceInfo> infos;
    for (const cl::Device& device : allOpenClDevices())
        infos.push_back(describeDevice(device));
    return infos;
}

std::string driverOf(const cl::Device& device) {
    return cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>() + ' ' +
           device.getInfo<CL_DRIVER_VERSION>();
}

} // namespace calotype
