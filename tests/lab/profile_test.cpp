#include "engine/lab/profile.h"
#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/rendering.h"

#include <algorithm>
#include <mutex>

namespace calotype::test {
namespace {

RenderRequest requestToProfile() {
    return with(neutralRequest(photoOf(busyScene({64, 48}))), "exposure", {{"ev", 0.5}});
}

TEST(Spread, AnOutlierMovesNeitherTheMedianNorTheDeviation) {
    const Spread spread = Spread::of({12, 900, 10, 9, 11});
    EXPECT_EQ(spread.median, 11);
    EXPECT_EQ(spread.least, 9);
    EXPECT_EQ(spread.most, 900);
    EXPECT_EQ(spread.deviation, 1);
    EXPECT_EQ(Spread::of({4, 1, 2, 8}).median, 3);
    EXPECT_EQ(Spread::of({}).most, 0);
}

TEST(Profile, EveryModuleRunsAloneInEveryRun) {
    for (const DeviceKind device : bothDevices) {
        const DeviceProfile profile = profileDevice(builtinModules(), optionsFor(device), requestToProfile(),
                                                    {.warmRuns = 3, .coldRuns = 1});
        EXPECT_EQ(profile.timing.device, device);
        EXPECT_EQ(profile.timing.fallbacks, 0);
        EXPECT_EQ(profile.timing.uploads, device == DeviceKind::OpenCl ? 1 : 0);
        EXPECT_EQ(profile.timing.pipelineMs, profile.warm.median);
        EXPECT_GT(profile.cold.least, 0);
        ASSERT_EQ(profile.modules.size(), profile.timing.modules.size());
        for (std::size_t index = 0; index < profile.modules.size(); ++index) {
            const ModuleTime& module = profile.timing.modules[index];
            EXPECT_FALSE(module.cached || module.fused) << module.name;
            EXPECT_EQ(module.ms, profile.modules[index].median);
        }
        const auto exposure = std::ranges::find(profile.timing.modules, "exposure", &ModuleTime::id);
        ASSERT_NE(exposure, profile.timing.modules.end());
        EXPECT_GT(profile.modules[exposure - profile.timing.modules.begin()].least, 0);
    }
}

TEST(Profile, AFallbackInAnyRunIsCounted) {
    FaultyDriver driver;
    driver.fault = FaultyDriver::Fault::Context;
    driver.failures = 1; // The first renderer is long gone by the warm runs.
    const DeviceProfile profile = profileDevice(builtinModules(), {.device = DeviceChoice::parse("opencl")},
                                                requestToProfile(), {.warmRuns = 1, .coldRuns = 1});
    EXPECT_EQ(profile.timing.fallbacks, 1);
}

TEST(Profile, ProgressSpansAllRunsAndCancellingEndsThem) {
    std::mutex mutex;
    double furthest = 0;
    RenderMonitor monitor{.progress = [&](double fraction) {
        const std::scoped_lock lock(mutex);
        furthest = std::max(furthest, fraction);
    }};
    const auto profile = [&] {
        return profileDevice(builtinModules(), optionsFor(DeviceKind::Cpu), requestToProfile(),
                             {.warmRuns = 8, .coldRuns = 0}, monitor);
    };
    const DeviceProfile whole = profile();
    EXPECT_EQ(furthest, 1);
    EXPECT_EQ(whole.cold.median, whole.firstMs);

    furthest = 0;
    monitor.cancelled = [&] {
        const std::scoped_lock lock(mutex);
        return furthest > 0.25;
    };
    EXPECT_THROW(profile(), Cancelled);
    EXPECT_LT(furthest, 0.35);
}

TEST(Profile, DevicesWithAProblemAreLeftOut) {
    const std::vector<DeviceChoice> devices = usableDevices({{.problem = "too old"}, {.name = "good"}});
    ASSERT_EQ(devices.size(), 2U);
    EXPECT_EQ(devices[0].kind, DeviceChoice::Kind::Cpu);
    EXPECT_EQ(devices[1].index, 1);
}

} // namespace
} // namespace calotype::test
