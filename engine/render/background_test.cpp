#include "engine/render/background_test.h"

#include "engine/render/self_test.h"

#include <condition_variable>
#include <utility>

namespace calotype {

namespace {

std::vector<DeviceFailure> testIfNew(const Registry& registry, int device, const DriverRecordFile& record,
                                     const std::stop_token& stop) {
    std::mutex unshared;
    std::unique_lock resting(unshared);
    std::condition_variable_any().wait_for(resting, stop, std::chrono::seconds(2), [] { return false; });

    const RenderMonitor monitor{.cancelled = [&] {
        return stop.stop_requested();
    }};
    // A window has several renderers, and one test serves them all.
    static std::mutex oneAtATime;
    std::unique_lock turn(oneAtATime, std::defer_lock);
    try {
        monitor.check();
        monitor.await([&] { return turn.try_lock(); });
        if (record.load().testedKernels == kernelFingerprint(registry))
            return {};
        return runSelfTest(registry, {DeviceChoice::Kind::OpenCl, device}, monitor).failures;
    } catch (const std::exception&) {
        return {}; // If the device is at fault, the renderer will find that out. The next start tests again.
    }
}

} // namespace

BackgroundTest::BackgroundTest(const Registry& registry, int device, DriverRecordFile record,
                               std::function<void()> failed)
    : thread_([this, &registry, device, record = std::move(record),
               failed = std::move(failed)](const std::stop_token& stop) {
          std::vector<DeviceFailure> failures = testIfNew(registry, device, record, stop);
          if (failures.empty())
              return;
          {
              const std::scoped_lock lock(mutex_);
              failures_ = std::move(failures);
          }
          if (failed)
              failed();
      }) {}

std::vector<DeviceFailure> BackgroundTest::takeFailures() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failures_, {});
}

} // namespace calotype
