#pragma once

#include "engine/params/registry.h"
#include "engine/render/driver_record.h"

#include <functional>
#include <mutex>
#include <thread>

namespace calotype {

/// Runs the self-test on a thread of its own, unless the record shows that these kernels have had it.
/// It waits a little first: the first picture needs the compiler, and a short job is over by then.
class BackgroundTest {
public:
    /// `failed` is called on that thread, if anything was set aside.
    BackgroundTest(const Registry& registry, int device, DriverRecordFile record,
                   std::function<void()> failed);

    /// Each is returned once.
    std::vector<DeviceFailure> takeFailures();

private:
    std::mutex mutex_;
    std::vector<DeviceFailure> failures_;
    std::jthread thread_; // Last, so that it stops first.
};

} // namespace calotype
