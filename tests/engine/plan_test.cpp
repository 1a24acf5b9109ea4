#include "engine/graph/edges.h"
#include "engine/graph/module_api.h"
#include "engine/plan/plan.h"
#include "engine/render/pipeline.h"
#include "kernels/params/gain.h"
#include "kernels/params/warp.h"
#include "modules/builtin.h"
#include "tests/support/rendering.h"

namespace calotype::test {
namespace {

/// Shows the pixel `reach` to the right and `reach` up: a stencil whose result is known exactly.
Image shifted(Graph& graph, const Image& in, int reach) {
    const auto shift = static_cast<float>(reach);
    return graph.stencil(
        in, reach, kernels::WarpNearest{{.x = {.coarse = {1, 0, shift}}, .y = {.coarse = {0, 1, -shift}}}});
}

Plan planOfTwoShifts(int reach, bool fuse = true) {
    Graph graph;
    Photo photo;
    photo.pixels = PixelBuffer({2000, 2000}, rgb8, nullptr, 0);
    const Image scaled = graph.point(graph.source(photo), kernels::Gain{2});
    graph.sink(graph.point(shifted(graph, shifted(graph, scaled, reach), reach), kernels::Gain{3}), rgb8);
    return makePlan(graph, {.naturalTile = {256, 256}, .largestArea = std::int64_t{256} * 256, .fuse = fuse});
}

TEST(Plan, FusesPointNodesWithWhatComesBefore) {
    const Plan plan = planOfTwoShifts(2);
    ASSERT_EQ(plan.size(), 1U);
    std::vector<std::vector<int>> steps;
    for (const Step& step : plan.begin()->second.steps)
        steps.push_back(step.nodes);
    EXPECT_EQ(steps, (std::vector<std::vector<int>>{{0, 1}, {2}, {3, 4, 5}}));
    EXPECT_EQ(planOfTwoShifts(2, false).begin()->second.steps.size(), 6U);
}

TEST(Plan, StoresAnImageWhereItsHaloWouldCostTooMuch) {
    EXPECT_EQ(planOfTwoShifts(6).size(), 1U);
    EXPECT_EQ(planOfTwoShifts(100).size(), 3U);
}

TEST(Plan, StoredImagesAndWideHalosGiveTheRightPixels) {
    static const Module wide{.id = "wide",
                             .presence = Presence::Required,
                             .build = [](Graph& graph, Image in, const Values&, const Context&) {
                                 return shifted(graph, shifted(graph, in, 90), 70);
                             }};
    const Registry registry({&wide});
    const Picture scene(photoOf(busyScene({700, 530}))->pixels);
    RenderRequest request = neutralRequest(photoOf(scene));
    request.edit = neutralEdit(registry, *request.photo);
    for (const DeviceKind device : bothDevices) {
        for (const int maxTile : {0, 100}) {
            RendererOptions options = optionsFor(device);
            options.maxTile = maxTile;
            Renderer renderer(registry, options);
            EXPECT_TRUE(equalWithin(Picture(renderOn(renderer, device, request).pixels),
                                    scene.cut({160, -160, 700, 530}), 0));
        }
    }
}

/// As on the CPU.
std::pair<Graph, Plan> planOfALargeExport(const RenderRequest& request, double overlapToStore = 1.25) {
    Graph graph = buildPipeline(builtinModules(), request).graph;
    Plan plan = makePlan(graph, {.naturalTile = {256, 256},
                                 .largestArea = std::int64_t{512} * 512,
                                 .overlapToStore = overlapToStore});
    return {std::move(graph), std::move(plan)};
}

RenderRequest largeRequest() {
    const std::shared_ptr<Photo> photo = photoOf(Picture({2, 2}, 3), PhotoKind::Bayer);
    RenderRequest request = neutralRequest(photo);
    // A plan reads no pixels, but the edit's defaults are measured in them.
    photo->pixels = PixelBuffer({6000, 4000}, photo->pixels.format(), nullptr, 0);
    return request;
}

TEST(Plan, NoSizeOfThumbnailHoldsTheFullPictureInMemory) {
    RenderRequest request = largeRequest();
    for (int side = 1; side < 6000; side += side / 4 + 1) {
        request.fitInside = Size{side, side};
        const auto [graph, plan] = planOfALargeExport(request);
        EXPECT_LT(workingSetBytes(graph, plan), std::size_t{80} << 20) << side;
        for (const auto& [output, segment] : plan) {
            const Rect tile = Rect::of(segment.tile).intersected(graph[output].image.bounds);
            for (const Footprint& footprint : footprintsOf(graph, segment, tile))
                EXPECT_LT(footprint.computed.area(), 4'000'000) << side;
        }
    }
}

TEST(Plan, CanComputeMoreInPlaceOfStoring) {
    const RenderRequest request = with(largeRequest(), "crop", {{"angle", 20.0}});
    EXPECT_EQ(planOfALargeExport(request).second.size(), 2U);
    EXPECT_EQ(planOfALargeExport(request, 2.5).second.size(), 1U);
}

TEST(Edges, RepeatTheNearestPixelOfTheSamePhase) {
    EXPECT_EQ(nearestInside(-3, 0, 20, 1), 0);
    EXPECT_EQ(nearestInside(-3, 0, 20, 2), 1);
    EXPECT_EQ(nearestInside(-1, 0, 20, 6), 5);
    EXPECT_EQ(nearestInside(20, 0, 20, 6), 14);
    EXPECT_EQ(nearestInside(-1, 0, 2, 6), 1) << "a picture smaller than its pattern";
    EXPECT_EQ(partInside({-4, 18, 3, 5}, {0, 0, 20, 20}, 6), (Rect{0, 14, 6, 6}));
}

TEST(Graph, RefusesAKernelWithTheWrongInputs) {
    Graph graph;
    const Image mosaic = graph.source(*photoOf(Picture({4, 4}, 3), PhotoKind::Bayer));
    EXPECT_THROW(graph.point(mosaic, kernels::Gain{1}), std::logic_error);
    EXPECT_THROW(graph.point(mosaic, kernels::WarpNearest{}), std::logic_error);
}

} // namespace
} // namespace calotype::test
