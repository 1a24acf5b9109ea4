#include "engine/backend/cpu/cpu_backend.h"
#include "engine/render/device.h"
#include "engine/render/opencl_start.h"
#include "modules/builtin.h"
#include "tests/support/rendering.h"

// The calls below the renderer, with which a program drives one back end itself.

namespace calotype::test {
namespace {

std::unique_ptr<Backend> loneBackend(DeviceKind kind) {
    return kind == DeviceKind::Cpu ? makeCpuBackend() : startOpenCl(optionsFor(kind).device).get().backend;
}

TEST(LoneDevice, PlansAndRunsAPicture) {
    const RenderRequest request =
        with(neutralRequest(photoOf(busyScene({40, 30}))), "exposure", {{"ev", 1.0}});
    const Pipeline pipeline = buildPipeline(builtinModules(), request);
    const RenderMonitor monitor;
    for (const DeviceKind kind : bothDevices) {
        Device device(loneBackend(kind), {});
        const Plan plan = device.plan(pipeline.graph, true);
        monitor.await([&] { return device.prepare(pipeline.graph, plan); });
        const Rendered rendered = device.run(request, pipeline, plan, monitor);
        EXPECT_EQ(rendered.timing.device, kind);
        EXPECT_TRUE(looksTheSame(Picture(rendered.pixels), render(request)));

        TileCache cache;
        Measurements measurements{.nodes = std::vector<Measurements::OfNode>(pipeline.graph.size())};
        const Plan anyDevices = makePlan(pipeline.graph, device.planOptions());
        const PixelBuffer pixels =
            execute(device.backend(), cache,
                    {*request.photo, pipeline.graph, anyDevices, pipeline.region, monitor, measurements});
        EXPECT_TRUE(looksTheSame(Picture(pixels), render(request)));
    }
}

} // namespace
} // namespace calotype::test
