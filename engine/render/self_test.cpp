#include "engine/render/self_test.h"

#include "engine/backend/opencl/opencl_backend.h"
#include "engine/core/hash.h"
#include "engine/lab/difference.h"
#include "engine/render/device_pair.h"
#include "engine/render/driver_record.h"
#include "engine/render/placement.h"
#include "engine/render/self_test_cases.h"

#include <cmath>
#include <set>

// A kernel is checked by giving the device that one node, and the CPU all the others. So it gets the very
// input that the CPU's twin gets, and is judged by what it does to the finished picture.

namespace calotype {

namespace {

struct TestCase {
    const RenderRequest* request = nullptr;
    Pipeline pipeline;
    std::vector<int> nodes; ///< Those to check.
};

/// Each kernel with a few different parameters.
std::vector<TestCase> selectCases(const Registry& registry, const std::vector<RenderRequest>& requests) {
    constexpr std::size_t usesOfAKernel = 4;
    std::map<std::string, std::set<std::uint64_t>> uses;
    std::vector<TestCase> cases;
    for (const RenderRequest& request : requests) {
        TestCase each{&request, buildPipeline(registry, request)};
        for (int index = 0; index < each.pipeline.graph.size(); ++index) {
            const Node& node = each.pipeline.graph[index];
            std::set<std::uint64_t>& seen = uses[node.name()];
            if (seen.size() < usesOfAKernel &&
                seen.insert(
                        Hash().addBytes(node.params).add(node.table.hash()).add(node.image.channels).value())
                    .second)
                each.nodes.push_back(index);
        }
        if (!each.nodes.empty())
            cases.push_back(std::move(each));
    }
    return cases;
}

std::string fingerprintOf(const std::vector<TestCase>& cases) {
    Hash hash;
    hash.add(kernels::openClPrelude());
    for (const TestCase& each : cases) {
        for (const int index : each.nodes) {
            if (const Node& node = each.pipeline.graph[index]; node.operation)
                hash.add(node.operation->source);
        }
    }
    return fmt::format("{:016x}", hash.value());
}

double codeAt(const PixelBuffer& pixels, int index, int y) {
    if (pixels.format().sample == SampleType::U8)
        return pixels.row<std::uint8_t>(y)[index];
    if (pixels.format().sample == SampleType::U16)
        return pixels.row<std::uint16_t>(y)[index] / 257.0;
    return 255 * std::clamp(pixels.row<float>(y)[index], 0.0f, 1.0f);
}

/// Nothing if the pictures, which hold codes, agree as two devices must.
std::optional<std::string> disagreement(const PixelBuffer& actual, const PixelBuffer& expected) {
    // Rounding can turn the least difference into a whole code.
    const double tolerance = expected.format().sample == SampleType::U8 ? 1 : Difference::tolerance;
    const auto [width, height] = expected.size();
    const int rowValues = width * expected.format().channels;
    double largest = 0;
    int past = 0;
    for (int y = 0; y < height; ++y) {
        for (int index = 0; index < rowValues; ++index) {
            const double error = std::abs(codeAt(actual, index, y) - codeAt(expected, index, y));
            largest = std::max(largest, std::isnan(error) ? 255 : error);
            past += error > tolerance ? 1 : 0;
        }
    }
    if (largest <= Difference::limit && past <= Difference::sharePastTolerance * rowValues * height)
        return std::nullopt;
    return message("a result off by up to {:.1f}/255", largest);
}

class SelfTest {
public:
    SelfTest(int device, const RenderMonitor& monitor) : device_(device), monitor_(monitor) {
        startDevice();
        report_.device = devices_.openCl->traits().name;
        report_.driver = devices_.openCl->traits().driver;
    }

    void checkKernels(const std::vector<TestCase>& cases) {
        for (const TestCase& each : cases)
            for (const int node : each.nodes)
                startBuilding(each.pipeline.graph, only(each.pipeline.graph, node));

        std::set<std::string> checked;
        for (const TestCase& each : cases) {
            const Graph& graph = each.pipeline.graph;
            const PixelBuffer expected = devices_.runOnCpu(*each.request, each.pipeline, {}).pixels;
            for (const int node : each.nodes) {
                const std::string name = graph[node].name();
                checked.insert(name);
                if (std::ranges::count(avoided_, name) > 0)
                    continue;
                if (auto failure = check(*each.request, each.pipeline, only(graph, node), expected)) {
                    failure->module = graph.ownerName(node);
                    setAside(name, std::move(*failure));
                }
            }
            if (monitor_.progress)
                monitor_.progress(0.95 * static_cast<double>(&each - cases.data() + 1) / cases.size());
        }
        std::ranges::copy_if(checked, std::back_inserter(report_.passed), [&](const std::string& name) {
            return std::ranges::count(avoided_, name) == 0;
        });
    }

    /// A compiler that gets one fusion wrong is trusted with none.
    void checkFusion(const Registry& registry) {
        for (const RenderRequest& request : casesForFusion(registry)) {
            const Pipeline pipeline = buildPipeline(registry, request);
            const PixelBuffer expected = devices_.runOnCpu(request, pipeline, {}).pixels;
            if (auto failure =
                    check(request, pipeline, placeModules(pipeline, request, avoided_), expected)) {
                failure->module = message("fused kernels");
                setAside(DriverRecord::fusion, std::move(*failure));
                return;
            }
        }
        report_.passed.emplace_back(DriverRecord::fusion);
    }

    const SelfTestReport& report() const { return report_; }

private:
    static Placement only(const Graph& graph, int node) {
        Placement placement(graph.size(), DeviceKind::Cpu);
        placement[node] = DeviceKind::OpenCl;
        return placement;
    }

    void startDevice() {
        devices_.openCl.reset();
        devices_.openCl.emplace(makeOpenClBackend(device_), RendererOptions());
    }

    /// So that the compilers work side by side.
    void startBuilding(const Graph& graph, const Placement& placement) {
        try {
            devices_.openCl->backend().prepare(graph, devices_.plan(graph, placement));
        } catch (const BuildError&) {
            return; // Its check will meet it again.
        }
    }

    std::optional<DeviceFailure> check(const RenderRequest& request, const Pipeline& pipeline,
                                       const Placement& placement, const PixelBuffer& expected) {
        for (bool isRetry = false;; isRetry = true) {
            try {
                const Plan plan = devices_.plan(pipeline.graph, placement);
                monitor_.check();
                monitor_.await([&] { return devices_.openCl->backend().prepare(pipeline.graph, plan); });
                const auto error = disagreement(devices_.run(request, pipeline, plan, {}).pixels, expected);
                return error ? std::optional(DeviceFailure{.error = *error}) : std::nullopt;
            } catch (const BuildError& error) {
                return error.failure;
            } catch (const DeviceError& error) {
                // Only what fails again on a fresh device is the kernel's fault, and not if all do.
                constexpr int mostRestarts = 6;
                if (++restarts_ > mostRestarts)
                    throw DeviceError(onThisDevice(error.failure), error.outOfMemory);
                startDevice();
                if (isRetry)
                    return error.failure;
            }
        }
    }

    DeviceFailure onThisDevice(DeviceFailure failure) const {
        failure.device = report_.device;
        failure.driver = report_.driver;
        return failure;
    }

    void setAside(const std::string& kernel, DeviceFailure failure) {
        avoided_.push_back(kernel);
        failure.kernel = kernel;
        report_.failures.push_back(onThisDevice(std::move(failure)));
    }

    int device_;
    const RenderMonitor& monitor_;
    DevicePair devices_{RendererOptions()};
    std::vector<std::string> avoided_;
    int restarts_ = 0;
    SelfTestReport report_;
};

} // namespace

SelfTestReport runSelfTest(const Registry& registry, DeviceChoice device, const RenderMonitor& monitor) {
    device.kind = DeviceChoice::Kind::OpenCl;
    SelfTest test(chooseOpenClDevice(device, listOpenClDevices()).value(), monitor);
    const std::vector<RenderRequest> requests = casesForEachKernel(registry);
    const std::vector<TestCase> cases = selectCases(registry, requests);
    test.checkKernels(cases);
    test.checkFusion(registry);

    const SelfTestReport& report = test.report();
    DriverRecordFile(report.device, report.driver).store({fingerprintOf(cases), report.failures});
    if (monitor.progress)
        monitor.progress(1);
    return report;
}

std::string kernelFingerprint(const Registry& registry) {
    const std::vector<RenderRequest> requests = casesForEachKernel(registry);
    return fingerprintOf(selectCases(registry, requests));
}

} // namespace calotype
