#include "engine/render/self_test.h"
#include "engine/schedule/scheduler.h"
#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/environment.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

#include <condition_variable>
#include <mutex>

namespace calotype::test {
namespace {

/// Few modules make few kernels to compile. conformance/every_kernel_test.cpp tests them all.
const Registry& fewModules() {
    static const Registry registry = [] {
        std::vector<const Module*> modules;
        for (const Module* module : builtinModules()) {
            if (module->presence == Presence::Required || module->id == "exposure")
                modules.push_back(module);
        }
        return Registry(modules);
    }();
    return registry;
}

class SelfTesting : public testing::Test {
protected:
    using Planted = FaultyDriver::Planted;

    static std::vector<std::string> setAsideByATest() {
        std::vector<std::string> kernels;
        for (const DeviceFailure& failure : runSelfTest(fewModules(), {}).failures)
            kernels.push_back(failure.kernel);
        return kernels;
    }

    bool isRight(Renderer& renderer) const {
        return looksTheSame(Picture(renderer.render(request).pixels), render(request));
    }

    // The driver starts first, or it would read the environment while it changes.
    std::vector<OpenClDeviceInfo> devices = listOpenClDevices();
    TemporaryFolder data;
    ScopedVariable variable{"XDG_DATA_HOME", data.path()};
    FaultyDriver driver;
    RenderRequest request =
        with(neutralRequest(photoOf(busyScene({60, 40}), PhotoKind::Rgb8)), "exposure", {{"ev", -1.0}});
    RendererOptions options{.device = DeviceChoice::parse("opencl")};
};

TEST_F(SelfTesting, AWrongKernelIsSetAsideAtOnceForThatDriverAlone) {
    driver.planted = Planted::Wrong;
    Renderer running(fewModules(), options);
    EXPECT_FALSE(isRight(running));
    EXPECT_EQ(setAsideByATest(), std::vector<std::string>{"Gain"});
    EXPECT_TRUE(isRight(running));
    EXPECT_EQ(running.render(request).timing.device, DeviceKind::OpenCl);

    RendererOptions strictly = options;
    strictly.strict = true;
    Renderer comparing(fewModules(), strictly);
    EXPECT_FALSE(isRight(comparing));

    driver.planted = Planted::Nothing;
    Renderer updated(fewModules(), options);
    EXPECT_NO_THROW(renderOn(updated, DeviceKind::OpenCl, request));
}

TEST_F(SelfTesting, KernelsThatAreWrongTogetherRunOneByOne) {
    driver.planted = Planted::WrongWhenFused;
    Renderer renderer(fewModules(), options);
    EXPECT_FALSE(isRight(renderer));
    EXPECT_EQ(setAsideByATest(), std::vector<std::string>{"fusion"});
    EXPECT_TRUE(
        looksTheSame(Picture(renderOn(renderer, DeviceKind::OpenCl, request).pixels), render(request)));
}

TEST_F(SelfTesting, ADeviceThatRunsNothingIsAnErrorAndLeavesNoRecord) {
    driver.fault = FaultyDriver::Fault::Launch;
    EXPECT_THROW(setAsideByATest(), DeviceError);
    EXPECT_TRUE(std::filesystem::is_empty(data.path()));
}

TEST_F(SelfTesting, ANewDriverIsTestedUnaskedAndTheCanvasIsPutRight) {
    driver.planted = Planted::Wrong;
    options.selfTest = true;
    std::mutex mutex;
    std::condition_variable arrived;
    std::vector<Picture> pictures;
    std::vector<DeviceNotice> notices;
    Scheduler scheduler(fewModules(), options,
                        {.frame =
                             [&](const Frame& frame) {
                                 const std::scoped_lock lock(mutex);
                                 if (frame.last)
                                     pictures.emplace_back(frame.pixels);
                                 arrived.notify_one();
                             },
                         .deviceProblem =
                             [&](DeviceNotice notice) {
                                 const std::scoped_lock lock(mutex);
                                 notices.push_back(std::move(notice));
                                 pictures.clear();
                             }});
    scheduler.show(request);
    std::unique_lock lock(mutex);
    ASSERT_TRUE(arrived.wait_for(lock, std::chrono::minutes(10),
                                 [&] { return !pictures.empty() && !notices.empty(); }));

    request.format = screen8;
    const auto share = [](double code) {
        return code / 255;
    };
    EXPECT_TRUE(equalWithin(pictures.back().mapValues(share), render(request).mapValues(share), 1.001 / 255));
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices.front().failures.at(0).module, "exposure");
}

} // namespace
} // namespace calotype::test
