#include "engine/core/error.h"
#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/rendering.h"

namespace calotype::test {
namespace {

/// One picture, made by both devices.
class Sharing : public testing::Test {
protected:
    Sharing() {
        options.notifyInDetail = [this](const DeviceNotice& notice) {
            notices.push_back(notice);
        };
    }

    static std::vector<std::string> modulesOnTheCpu(const Timing& timing) {
        std::vector<std::string> names;
        for (const ModuleTime& module : timing.modules) {
            if (module.device == DeviceKind::Cpu && module.ms > 0)
                names.push_back(module.name);
        }
        return names;
    }

    FaultyDriver driver;
    RenderRequest request = with(
        with(neutralRequest(photoOf(busyScene({150, 100}), PhotoKind::Bayer)), "exposure", {{"ev", -1.0}}),
        "tone_map");
    RendererOptions options{.device = DeviceChoice::parse("opencl"), .maxTile = 64};
    std::vector<DeviceNotice> notices;
};

TEST_F(Sharing, AModuleThatDoesNotBuildRunsOnTheCpuAlone) {
    driver.planted = FaultyDriver::Planted::Unbuildable;
    Renderer renderer(builtinModules(), options);
    for (int run = 0; run < 2; ++run) {
        renderer.forgetPictures();
        const Rendered result = renderer.render(request);
        EXPECT_TRUE(looksTheSame(Picture(result.pixels), render(request)));
        EXPECT_EQ(result.timing.device, DeviceKind::OpenCl);
        EXPECT_EQ(modulesOnTheCpu(result.timing), std::vector<std::string>{"exposure"});
        EXPECT_EQ(result.timing.uploads, 2);
        EXPECT_EQ(result.timing.downloads, 2);
    }
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_NE(notices.front().text.find("CL_BUILD_PROGRAM_FAILURE in exposure)"), std::string::npos);
    const DeviceFailure& failure = notices.front().failures.back();
    EXPECT_EQ(failure.module, "exposure");
    EXPECT_EQ(failure.kernel, "Gain");
    EXPECT_EQ(failure.call, "clBuildProgram");
    EXPECT_TRUE(failure.driver.ends_with("test 6"));
    EXPECT_NE(failure.buildLog.find("undeclared"), std::string::npos);
}

TEST_F(Sharing, DraftsNeverWaitWhileTheKernelToBlameIsFound) {
    driver.planted = FaultyDriver::Planted::Unbuildable;
    request.purpose = Purpose::Draft;
    Renderer renderer(builtinModules(), options);
    Rendered result = renderer.render(request);
    EXPECT_TRUE(result.standIn);
    while (result.standIn)
        result = renderer.render(request);
    EXPECT_TRUE(looksTheSame(Picture(result.pixels), render(request)));
    EXPECT_EQ(result.timing.device, DeviceKind::OpenCl);
    EXPECT_EQ(notices.size(), 1U);
}

TEST_F(Sharing, NeighboursOnTheCpuShareAJourneyAndTheEndsNeedNone) {
    Renderer renderer(builtinModules(), options);
    const auto transfersWith = [&](const std::vector<std::string>& onDevice) {
        request.onlyOnOpenCl = onDevice;
        renderer.forgetPictures();
        const Rendered result = renderer.render(request);
        EXPECT_TRUE(looksTheSame(Picture(result.pixels), render(request)));
        return result.timing.uploads + result.timing.downloads;
    };
    EXPECT_EQ(transfersWith({}), 0);
    EXPECT_EQ(transfersWith({"demosaic"}), 2);
    EXPECT_EQ(transfersWith({"tone_map", "output"}), 2);
    EXPECT_EQ(transfersWith({"demosaic", "output"}), 4);
    EXPECT_TRUE(notices.empty());
}

TEST_F(Sharing, NoPlacementIsServedFromAnothersCache) {
    driver.planted = FaultyDriver::Planted::Wrong;
    options.strict = true;
    request = with(with(request, "sobel"), "box_blur");
    request.purpose = Purpose::Preview;
    request.focus = "sobel";
    const Picture expected = render(request);
    Renderer renderer(builtinModules(), options);
    for (const bool onDevice : {true, false, true}) {
        request.onlyOnOpenCl = {onDevice ? "exposure" : "tone_map"};
        EXPECT_NE(static_cast<bool>(looksTheSame(Picture(renderer.render(request).pixels), expected)),
                  onDevice);
    }
}

TEST_F(Sharing, AStrictRendererFailsAloudAndThenStartsAgain) {
    options.strict = true;
    Renderer renderer(builtinModules(), options);
    driver.fault = FaultyDriver::Fault::LateKernel;
    driver.failures = 1;
    try {
        renderer.render(request);
        ADD_FAILURE() << "the CPU stood in";
    } catch (const DeviceError& error) {
        EXPECT_EQ(error.failure.module, "raw_levels, highlights, demosaic");
        EXPECT_TRUE(error.failure.kernel.starts_with("ReadU16x1 + "));
        EXPECT_EQ(error.failure.error, "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST");
        EXPECT_NE(error.failure.driver, "");
    }
    EXPECT_TRUE(
        looksTheSame(Picture(renderOn(renderer, DeviceKind::OpenCl, request).pixels), render(request)));
    EXPECT_TRUE(notices.empty());
}

TEST_F(Sharing, TheTimingSaysWhatEachModuleCost) {
    request.onlyOnOpenCl = {"exposure"};
    request.region = Rect{10, 20, 100, 50};
    request.trace = true;
    options.maxTile = 0;
    const Timing timing = Renderer(builtinModules(), options).render(request).timing;
    const ModuleTime& exposure = *std::ranges::find(timing.modules, "exposure", &ModuleTime::name);
    constexpr std::size_t wholePicture = std::size_t{150} * 100 * 3 * sizeof(float);
    EXPECT_EQ(exposure.device, DeviceKind::OpenCl);
    EXPECT_EQ(exposure.memoryBytes, wholePicture);
    EXPECT_EQ(exposure.transfers.bytesUp, wholePicture);
    EXPECT_EQ(exposure.transfers.bytesDown, wholePicture);
    EXPECT_EQ(timing.modules.back().region, *request.region);

    std::vector<std::string> onDevice;
    for (const TraceEvent& event : timing.trace) {
        EXPECT_GE(event.startMs, 0);
        if (event.device == DeviceKind::OpenCl)
            onDevice.push_back(event.name + " for " + event.module);
    }
    EXPECT_EQ(onDevice, (std::vector<std::string>{"upload for exposure", "Gain for exposure",
                                                  "download for exposure"}));
    EXPECT_EQ(timing.trace.back().name, "PackF32x3");
}

} // namespace
} // namespace calotype::test
