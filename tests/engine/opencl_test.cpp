#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/environment.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

namespace calotype::test {
namespace {

using Fault = FaultyDriver::Fault;

class OpenCl : public testing::Test {
protected:
    OpenCl() {
        request.purpose = Purpose::Preview;
        options.notify = [this](const std::string& text) {
            messages.push_back(text);
        };
    }

    void expectTheCpuTakesOver(Renderer& renderer) {
        const Rendered result = renderer.render(request);
        EXPECT_EQ(result.timing.device, DeviceKind::Cpu);
        EXPECT_EQ(result.timing.fallbacks, 1);
        EXPECT_TRUE(equalWithin(Picture(result.pixels), render(request), 0));
        EXPECT_EQ(renderer.render(request).timing.fallbacks, 0);
        ASSERT_EQ(messages.size(), 1U);
        EXPECT_NE(messages.front().find("The CPU has taken over"), std::string::npos);
        messages.clear();
    }

    /// How many programs a new renderer compiles from source.
    int compilationsOfAStart() {
        driver.compilations = 0;
        Renderer renderer(builtinModules(), options);
        const RenderRequest plain = neutralRequest(photoOf(busyScene({20, 10})));
        EXPECT_TRUE(
            looksTheSame(Picture(renderOn(renderer, DeviceKind::OpenCl, plain).pixels), render(plain)));
        return driver.compilations;
    }

    // The driver starts first, or it would keep its own cache in a test's folder.
    std::vector<OpenClDeviceInfo> devices = listOpenClDevices();
    FaultyDriver driver;
    RenderRequest request =
        with(neutralRequest(photoOf(busyScene({150, 100}), PhotoKind::Bayer)), "exposure");
    RendererOptions options{.device = DeviceChoice::parse("opencl"), .maxTile = 64};
    std::vector<std::string> messages;
};

TEST_F(OpenCl, AnyFailureIsRedoneOnTheCpuWithOneMessage) {
    for (const Fault fault : {Fault::Context, Fault::Allocation, Fault::Launch, Fault::LateKernel,
                              Fault::LateUpload, Fault::LateDownload}) {
        SCOPED_TRACE(static_cast<int>(fault));
        driver.fault = fault;
        Renderer renderer(builtinModules(), options);
        expectTheCpuTakesOver(renderer);
    }
}

TEST_F(OpenCl, OneLateFailureAnywhereInARunIsNoticed) {
    Renderer healthy(builtinModules(), options);
    renderOn(healthy, DeviceKind::OpenCl, request);
    const int launches = driver.launches;
    driver.fault = Fault::LateKernel;
    for (const int spared : {0, launches / 2, launches - 1}) {
        driver.spared = spared;
        driver.failures = 1;
        Renderer renderer(builtinModules(), options);
        expectTheCpuTakesOver(renderer);
    }
}

TEST_F(OpenCl, AKernelThatDoesNotCompileIsRedoneOnTheCpu) {
    const TemporaryFolder cache;
    const ScopedVariable variable("XDG_CACHE_HOME", cache.path());
    driver.fault = Fault::Compiler;
    Renderer renderer(builtinModules(), options);
    expectTheCpuTakesOver(renderer);
}

TEST_F(OpenCl, APassingLackOfMemoryStaysOnTheDevice) {
    driver.fault = Fault::Allocation;
    driver.spared = 3;
    driver.failures = 2;
    Renderer renderer(builtinModules(), options);
    const Picture picture(renderOn(renderer, DeviceKind::OpenCl, request).pixels);
    EXPECT_LE(driver.failures, 0);
    EXPECT_TRUE(looksTheSame(picture, render(request)));
    ASSERT_EQ(messages.size(), 1U);
    EXPECT_NE(messages.front().find("short of memory"), std::string::npos);
}

TEST_F(OpenCl, WithNoDriverAutoWorksQuietlyAndOpenClIsAnError) {
    driver.fault = Fault::NoPlatform;
    EXPECT_THROW(Renderer(builtinModules(), options).render(request), DeviceUnavailable);
    options.device = {};
    Renderer renderer(builtinModules(), options);
    EXPECT_TRUE(
        equalWithin(Picture(renderOn(renderer, DeviceKind::Cpu, request).pixels), render(request), 0));
    EXPECT_TRUE(messages.empty());
}

TEST_F(OpenCl, ChoosingTheCpuLoadsNoDriver) {
    Renderer(builtinModules(), optionsFor(DeviceKind::Cpu)).render(request);
    EXPECT_EQ(driver.listings, 0);
}

TEST_F(OpenCl, ASliderNeitherCompilesNorAllocatesNorUploads) {
    Renderer renderer(builtinModules(), options);
    renderOn(renderer, DeviceKind::OpenCl, request);
    driver.compilations = driver.allocations = 0;
    driver.bytesUploaded = 0;
    for (const double ev : {0.1, 0.2, 0.3})
        renderOn(renderer, DeviceKind::OpenCl, with(request, "exposure", {{"ev", ev}}));
    EXPECT_EQ(driver.compilations, 0);
    EXPECT_EQ(driver.allocations, 0);
    EXPECT_EQ(driver.bytesUploaded, 0U);
}

TEST_F(OpenCl, OnlySensorDataGoesUpAndOnlyFinishedPixelsComeDown) {
    request = with(neutralRequest(photoOf(busyScene({600, 400}), PhotoKind::Bayer)), "log_profile");
    request.format = rgb8;
    Renderer renderer(builtinModules(), options);
    const Timing timing = renderOn(renderer, DeviceKind::OpenCl, request).timing;
    EXPECT_EQ(timing.uploads, 1);
    EXPECT_EQ(timing.downloads, 1);
    constexpr std::size_t pixels = std::size_t{600} * 400;
    constexpr std::size_t tables = 20'000;
    EXPECT_GE(driver.bytesUploaded, 2 * pixels);
    EXPECT_LE(driver.bytesUploaded, 2 * pixels + tables);
    EXPECT_EQ(driver.bytesDownloaded, 3 * pixels);
}

TEST_F(OpenCl, BinariesAreKeptUntilTheyAreDamagedOrTheDriverChanges) {
    const TemporaryFolder cache;
    const ScopedVariable variable("XDG_CACHE_HOME", cache.path());
    EXPECT_EQ(compilationsOfAStart(), 1);
    EXPECT_EQ(compilationsOfAStart(), 0);

    for (const auto& file : std::filesystem::directory_iterator(cache / "calotype/kernels"))
        std::filesystem::resize_file(file, file.file_size() / 2);
    EXPECT_EQ(compilationsOfAStart(), 1);
    EXPECT_EQ(compilationsOfAStart(), 0);

    driver.updated = true;
    EXPECT_EQ(compilationsOfAStart(), 1);
}

} // namespace
} // namespace calotype::test
