// The tools that read the whole picture, on photos that are larger than it.

#include "engine/render/pipeline.h"
#include "modules/builtin.h"
#include "tests/conformance/checks.h"

#include <cmath>

namespace calotype::test {
namespace {

RenderRequest withWholePictureTools(const Picture& scene, PhotoKind kind) {
    RenderRequest request = with(neutralRequest(photoOf(scene, kind)), "exposure", {{"ev", -0.5}});
    request = with(request, "dehaze", {{"amount", 50.0}});
    request = with(request, "tone", {{"shadows", 70.0}, {"highlights", -60.0}});
    return with(request, "local_contrast", {{"clarity", 60.0}});
}

TEST(WholePicture, IsScaledDownAsItsReferenceSays) {
    expectBothDevicesMatchReference(withWholePictureTools(busyScene({2101, 35}), PhotoKind::Rgb8));
    expectBothDevicesMatchReference(withWholePictureTools(busyScene({21, 4203}), PhotoKind::Bayer));
    expectBothDevicesMatchReference(withWholePictureTools(busyScene({1, 1}), PhotoKind::XTrans));
}

TEST(WholePicture, IsTheSameUnderAnyCropOrTurn) {
    const RenderRequest request = withWholePictureTools(busyScene({700, 100}), PhotoKind::Bayer);
    const Picture whole = render(request);
    EXPECT_TRUE(equalWithin(render(with(request, "crop", {{"box", Numbers{0.5, 0.2, 0.8, 0.6}}})),
                            whole.cut({350, 20, 210, 40}), regionTolerance));
    EXPECT_TRUE(colorsWithin(
        render(with(request, "crop", {{"turn", std::string("90")}})),
        Picture::generate({100, 700}, [&](int x, int y) { return whole.rgb(y, 99 - x); }), 2e-5));
}

TEST(WholePicture, HasOneRecipeWhateverIsAskedFor) {
    const auto gridsOf = [](const RenderRequest& request) {
        const Graph graph = buildPipeline(builtinModules(), request).graph;
        std::vector<std::uint64_t> recipes;
        for (int node = 0; node < graph.size(); ++node) {
            if (graph[node].name() == "GridSplat")
                recipes.push_back(graph[node].recipe);
        }
        return recipes;
    };
    const RenderRequest request = withWholePictureTools(busyScene({1100, 60}), PhotoKind::Bayer);
    // Each tool's own, and once more for the tool that another follows.
    EXPECT_EQ(gridsOf(request).size(), 3U);
    RenderRequest other = with(request, "crop", {{"angle", 7.0}});
    other.purpose = Purpose::Draft;
    other.fitInside = Size{90, 90};
    other.region = Rect{1, 1, 2, 2};
    EXPECT_EQ(gridsOf(other), gridsOf(request));
}

TEST(WholePicture, GivesADraftCloseToTheExport) {
    const Picture scene = Picture({1200, 200}, 3).withValues([](int x, int y, int channel) {
        return std::exp2(2 * std::sin(x * 0.013 + channel * 0.2) + std::cos(y * 0.04) - 3.5);
    });
    RenderRequest request = with(withWholePictureTools(scene, PhotoKind::Bayer), "crop",
                                 {{"angle", 3.0}, {"box", Numbers{0.3, 0.2, 0.9, 0.8}}});
    request.fitInside = Size{200, 200};
    const Picture exact = render(request);
    request.purpose = Purpose::Draft;
    EXPECT_TRUE(equalWithin(render(request), exact, 0.005));
}

TEST(WholePicture, LetsAnyOneModuleRunOnOpenCl) {
    RenderRequest request = withWholePictureTools(busyScene({83, 61}), PhotoKind::Bayer);
    const Picture expected = render(request);
    Renderer renderer(builtinModules(), optionsFor(DeviceKind::OpenCl));
    for (const std::string name : {"exposure", "tone"}) {
        request.onlyOnOpenCl = {name};
        const Rendered result = renderer.render(request);
        EXPECT_TRUE(looksTheSame(Picture(result.pixels), expected));
        for (const ModuleTime& module : result.timing.modules) {
            EXPECT_EQ(module.device == DeviceKind::OpenCl, module.name == name) << module.name;
            EXPECT_TRUE(module.name != name || module.region == Rect::of({83, 61}));
        }
    }
}

} // namespace
} // namespace calotype::test
