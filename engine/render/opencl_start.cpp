#include "engine/render/opencl_start.h"

#include "engine/backend/opencl/opencl_backend.h"

namespace calotype {

std::future<StartedOpenCl> startOpenCl(DeviceChoice choice) {
    return std::async(std::launch::async, [choice] {
        const std::vector<OpenClDeviceInfo> devices = listOpenClDevices();
        StartedOpenCl started{.index = chooseOpenClDevice(choice, devices)};
        if (!started.index)
            return started;
        started.info = devices[*started.index];
        try {
            started.backend = makeOpenClBackend(*started.index);
        } catch (const DeviceError& error) {
            started.error = error;
        }
        return started;
    });
}

} // namespace calotype
