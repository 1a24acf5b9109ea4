#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/rendering.h"

#include <set>

namespace calotype::test {
namespace {

/// Fails each call of a render in turn.
class FaultSweep : public testing::Test {
protected:
    using Fault = FaultyDriver::Fault;
    static constexpr int forEver = 1 << 30;

    FaultSweep() {
        // Stored tiles on both devices, tables, and a journey to the CPU and back.
        request = with(with(with(request, "exposure", {{"ev", 0.5}}), "sobel"), "curves");
        request.purpose = Purpose::Preview;
        request.onlyOnOpenCl = {"camera_color", "exposure", "curves", "output"};
    }

    /// Returns the calls that were failed.
    std::set<std::string> sweep(Fault fault, int failures) {
        const Picture expected = render(request);
        std::set<std::string> failed;
        for (int spared = 0; !HasFailure(); ++spared) {
            SCOPED_TRACE(message("after {} calls", spared));
            FaultyDriver driver;
            driver.spared = spared;
            driver.failures = failures;
            driver.fault = fault;
            const std::string call = renderTwice(expected);
            EXPECT_EQ(FaultyDriver::liveObjects(), 0U) << call;
            if (driver.spared >= 0)
                break;
            failed.insert(call);
        }
        return failed;
    }

    std::string renderTwice(const Picture& expected) const {
        std::vector<DeviceNotice> notices;
        Renderer renderer(builtinModules(), {.device = DeviceChoice::parse("opencl"),
                                             .maxTile = 20,
                                             .notifyInDetail = [&](const DeviceNotice& notice) {
                                                 notices.push_back(notice);
                                             }});
        try {
            const Rendered first = renderer.render(request);
            // This one comes from the caches, for the most part.
            const Rendered second = renderer.render(request);
            std::string call = FaultyDriver::takeFailedCall();
            SCOPED_TRACE(call);
            EXPECT_TRUE(looksTheSame(Picture(first.pixels), expected));
            EXPECT_TRUE(looksTheSame(Picture(second.pixels), expected));
            EXPECT_LE(notices.size(), 1U);
            EXPECT_GE(notices.size(), call.empty() || mayCostNothing(call) ? 0U : 1U);
            std::ranges::for_each(notices, expectInFull);
            return call;
        } catch (const DeviceUnavailable&) {
            // The device was demanded, and its driver does not list it.
            std::string call = FaultyDriver::takeFailedCall();
            EXPECT_TRUE(call.starts_with("clGetPlatform") || call.starts_with("clGetDevice")) << call;
            return call;
        }
    }

    /// These also serve to load or keep a binary, or to pin or unpin memory, all of which can be done
    /// without.
    static bool mayCostNothing(const std::string& call) {
        return call.find("Program") != std::string::npos || call.starts_with("clGetDevice") ||
               call.starts_with("clGetPlatform") ||
               std::set<std::string>{"clCreateBuffer", "clEnqueueMapBuffer", "clEnqueueUnmapMemObject",
                                     "clFinish"}
                   .contains(call);
    }

    static void expectInFull(const DeviceNotice& notice) {
        EXPECT_FALSE(notice.failures.empty());
        for (const DeviceFailure& failure : notice.failures) {
            SCOPED_TRACE(failure.details());
            EXPECT_EQ(failure.error.starts_with("CL_"), failure.code != 0);
            EXPECT_EQ(failure.call.find("cl") != std::string::npos, failure.code != 0);
            EXPECT_EQ(failure.kernel.empty(), failure.module.empty() && failure.kernel != "Gather" &&
                                                  failure.kernel != "RepeatEdges");
            EXPECT_GT(failure.driver.size(), 1U);
            EXPECT_NE(failure.device, "");
        }
    }

    RenderRequest request = neutralRequest(photoOf(busyScene({30, 12}), PhotoKind::Rgb8));
};

TEST_F(FaultSweep, AnyOneCall) {
    const std::set<std::string> failed = sweep(Fault::AnyCall, 1);
    for (const char* call : {"clGetPlatformIDs", "clCreateContext", "clCreateCommandQueue", "clBuildProgram",
                             "clCreateKernel", "clCreateBuffer", "clEnqueueMapBuffer", "clSetKernelArg",
                             "clEnqueueWriteBuffer", "clEnqueueNDRangeKernel", "clEnqueueReadBuffer",
                             "clFlush", "clFinish", "clGetEventInfo", "clGetEventProfilingInfo"})
        EXPECT_TRUE(failed.contains(call)) << call;
}

TEST_F(FaultSweep, ADeviceLostAtAnyCall) {
    EXPECT_TRUE(sweep(Fault::AnyCall, forEver).contains("clEnqueueReadBuffer"));
}

TEST_F(FaultSweep, AnyCommandThatFailsLate) {
    for (const Fault fault : {Fault::LateKernel, Fault::LateUpload, Fault::LateDownload})
        EXPECT_EQ(sweep(fault, 1).size(), 1U);
}

TEST_F(FaultSweep, AnyAllocation) {
    for (const int failures : {1, forEver})
        EXPECT_EQ(sweep(Fault::Allocation, failures).size(), 1U);
}

TEST_F(FaultSweep, AnyCallOfARawThatIsAllOnTheDevice) {
    request = neutralRequest(photoOf(busyScene({18, 12}), PhotoKind::Bayer));
    request = with(request, "demosaic", {{"method", std::string("bilinear")}});
    EXPECT_TRUE(sweep(Fault::AnyCall, 1).contains("clEnqueueNDRangeKernel"));
}

} // namespace
} // namespace calotype::test
