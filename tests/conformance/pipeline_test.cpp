// Modules together, and the engine's own steps between them.

#include "modules/builtin.h"
#include "tests/conformance/checks.h"
#include "tests/conformance/settings.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

RenderRequest everythingOn(PhotoKind kind, Size size) {
    const std::shared_ptr<Photo> photo = photoOf(busyScene(size), kind);
    photo->orientation = 6;
    RenderRequest request = neutralRequest(photo);
    for (const Module* module : builtinModules()) {
        // Filters, resizing and losing the colours would hide small faults.
        if (module->appliesTo(*photo) && module->section != Section::Filters && module->id != "resize" &&
            module->id != "monochrome" && module->replaces.empty())
            request = with(request, module->id, everydaySetting(*module));
    }
    return request;
}

class EveryKindOfPhoto : public testing::TestWithParam<PhotoKind> {};

TEST_P(EveryKindOfPhoto, GoesThroughAllModules) {
    const RenderRequest request = everythingOn(GetParam(), {310, 280});
    expectBothDevicesMatchReference(request);
    expectRegionsEqualWhole(request);
    expectTilesEqualWhole(request);
}

TEST_P(EveryKindOfPhoto, HasTheSameDraftOnBothDevicesAndInParts) {
    RenderRequest request = everythingOn(GetParam(), {310, 281});
    request.purpose = Purpose::Draft;
    request.fitInside = Size{50, 50};
    const Picture whole = render(request);
    EXPECT_TRUE(looksTheSame(render(request, DeviceKind::OpenCl), whole));
    request.region = Rect{7, 11, 20, 9};
    EXPECT_TRUE(equalWithin(render(request), whole.cut(*request.region), regionTolerance));
}

INSTANTIATE_TEST_SUITE_P(Pipeline, EveryKindOfPhoto, testing::ValuesIn(allPhotoKinds),
                         [](const auto& kind) { return nameOf(kind.param); });

TEST(Pipeline, FiltersSeeBeyondTheCropAndFollowEachOther) {
    const RenderRequest cropped = with(neutralRequest(photoOf(busyScene({310, 280}))), "crop",
                                       everydaySetting(*builtinModules().find("crop")));
    RenderRequest all = cropped;
    for (const Module* module : builtinModules()) {
        if (module->section != Section::Filters)
            continue;
        SCOPED_TRACE(module->id);
        expectBothDevicesMatchReference(with(cropped, module->id, everydaySetting(*module)));
        all = with(all, module->id, everydaySetting(*module));
    }
    expectBothDevicesMatchReference(all);
    expectRegionsEqualWhole(all);
    expectTilesEqualWhole(all);
}

TEST(Pipeline, TurnsAllEightOrientationsUpright) {
    for (int orientation = 1; orientation <= 8; ++orientation) {
        SCOPED_TRACE(orientation);
        const std::shared_ptr<Photo> photo = photoOf(busyScene({45, 28}));
        photo->orientation = orientation;
        expectBothDevicesMatchReference(neutralRequest(photo));
        expectRegionsEqualWhole(neutralRequest(photo));
    }
}

TEST(Pipeline, ScalesDownByAnyFactor) {
    RenderRequest request = with(neutralRequest(photoOf(busyScene({517, 258}))), "tone_map");
    for (const int width : {516, 300, 130, 129, 40, 3, 1}) {
        SCOPED_TRACE(width);
        request.fitInside = Size{width, 1000};
        expectBothDevicesMatchReference(request);
        expectRegionsEqualWhole(request);
        expectTilesEqualWhole(request);
    }
}

TEST(Pipeline, RoundsTheSameFloatsToEveryFormat) {
    RenderRequest request = neutralRequest(photoOf(busyScene({83, 21})));
    request.space = outputSpace("srgb");
    const Picture exact = render(request);
    for (const PixelFormat format : {rgb8, screen8, rgb16}) {
        request.format = format;
        const double top = format == rgb16 ? 65535 : 255;
        const Picture expected = exact.mapValues([](double code) { return std::clamp(code, 0.0, 1.0); });
        for (const DeviceKind device : bothDevices) {
            const Picture codes = render(request, device).mapValues([&](double code) { return code / top; });
            EXPECT_TRUE(equalWithin(codes, expected, 0.5 / top + regionTolerance)) << nameOf(device);
        }
    }
}

TEST(Pipeline, EncodesForEveryOutputSpace) {
    std::vector spaces{spaceWithCurvesAndCube()};
    for (const std::string_view name : outputSpaceNames())
        spaces.push_back(outputSpace(std::string(name)));
    // Away from black, where a pure power has no bounded slope.
    const Picture scene = busyScene({83, 61}).mapValues([](double light) { return light + 0.004; });
    RenderRequest request = neutralRequest(photoOf(scene));
    for (const auto& space : spaces) {
        request.space = space;
        const Expected expected = developByReference(request);
        for (const DeviceKind device : bothDevices)
            EXPECT_TRUE(colorsWithin(render(request, device), expected.picture, expected.tolerance))
                << space->name << " on " << nameOf(device);
    }
}

TEST(Pipeline, ReadsNanAsBlackAndInfinityAsTheLargestHalfFloat) {
    Picture scene = busyScene({40, 30});
    scene.at(5, 5, 1) = std::nan("");
    scene.at(20, 9, 0) = std::numeric_limits<double>::infinity();
    scene.at(33, 20, 2) = -std::numeric_limits<double>::infinity();
    const RenderRequest request = with(neutralRequest(photoOf(scene)), "tone_map");
    expectBothDevicesMatchReference(request);
}

} // namespace
} // namespace calotype::test
