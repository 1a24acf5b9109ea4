#include "engine/color/illuminant.h"
#include "engine/core/error.h"
#include "tests/modules/helpers.h"

#include <cmath>
#include <numeric>

namespace calotype::test {
namespace {

double spreadOf(const Vector3& rgb) {
    return 1 - std::ranges::min(rgb) / std::ranges::max(rgb);
}

TEST(Illuminant, KnowsTheStandardLights) {
    const Illuminant tungsten = Illuminant::of({0.44757, 0.40745});
    EXPECT_NEAR(tungsten.kelvin, 2856, 5);
    EXPECT_NEAR(tungsten.tint, 0, 0.5);
    const Illuminant daylight = Illuminant::of(d65);
    EXPECT_NEAR(daylight.kelvin, 6504, 15);
    EXPECT_NEAR(daylight.tint, 0.0032 * 3000, 0.5);
    EXPECT_NEAR(daylight.chromaticity().x, d65.x, 1e-6);
    EXPECT_NEAR(daylight.chromaticity().y, d65.y, 1e-6);
}

TEST(CameraColor, GivesTheSceneBack) {
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans, PhotoKind::LinearRaw}) {
        const Picture scene = flatScene({0.6, 0.25, 0.1});
        EXPECT_TRUE(equalWithin(render(neutralRequest(photoOf(scene, kind))), scene, 5e-4)) << nameOf(kind);
    }
}

TEST(WhiteBalance, SwitchingItOnChangesNothing) {
    const std::shared_ptr<Photo> photo = photoOf(flatScene({0.5, 0.4, 0.2}), PhotoKind::Bayer);
    photo->sensor->multipliers = {1.3, 1, 2.4};
    const RenderRequest asShot = neutralRequest(photo);
    EXPECT_LT(asShot.edit.find("white_balance")->values.number("temperature"), 4000);
    EXPECT_TRUE(equalWithin(render(with(asShot, "white_balance")), render(asShot), 1e-3));
}

TEST(WhiteBalance, HigherIsWarmerAndMoreMagenta) {
    const Vector3 warm = colorAfter("white_balance", {{"temperature", 9000.0}}, {0.5, 0.5, 0.5});
    EXPECT_GT(warm[0], 1.2 * warm[2]);
    const Vector3 magenta = colorAfter("white_balance", {{"tint", 50.0}}, {0.5, 0.5, 0.5});
    EXPECT_LT(1.1 * magenta[1], std::min(magenta[0], magenta[2]));
}

TEST(WhiteBalance, TintStaysTameUnderWarmLight) {
    for (const double kelvin : {2000.0, 2500.0, 3200.0, 6500.0}) {
        const Vector3 lit = srgbPrimaries.xyzFromRgb().inverse() * Illuminant{kelvin, 0}.chromaticity().xyz();
        Vector3 before{1, 1, 1};
        for (int tint = 25; tint <= 150; tint += 25) {
            const Vector3 grey =
                colorAfter("white_balance", {{"temperature", kelvin}, {"tint", 1.0 * tint}}, lit);
            EXPECT_GT(grey[0] / grey[1], before[0] / before[1]) << kelvin << ' ' << tint;
            EXPECT_GT(grey[1], 0.7) << kelvin << ' ' << tint;
            EXPECT_LT(grey[2], 3) << kelvin << ' ' << tint;
            before = grey;
        }
    }
}

TEST(WhiteBalance, PickerReachesAWarmGreenLight) {
    const Vector3 lit = srgbPrimaries.xyzFromRgb().inverse() * Illuminant{3000, 45}.chromaticity().xyz();
    const RenderRequest request = neutralRequest(photoOf(flatScene(lit)));
    EXPECT_LT(spreadOf(render(with(request, "white_balance", pickedBy("white_balance", request))).rgb(3, 3)),
              5e-3);
}

TEST(WhiteBalance, PickerMakesTheSpotGrey) {
    const Picture scene = Picture::generate(
        {60, 40}, [](int x, int) { return x < 30 ? Vector3{0.1, 0.1, 0.6} : Vector3{0.5, 0.4, 0.25}; });
    for (const PhotoKind kind : {PhotoKind::Rgb8, PhotoKind::Bayer}) {
        RenderRequest request = neutralRequest(photoOf(scene, kind));
        request.region = Rect{48, 15, 6, 6};
        EXPECT_LT(
            spreadOf(render(with(request, "white_balance", pickedBy("white_balance", request))).rgb(3, 3)),
            2e-3);
    }
    EXPECT_THROW(pickedBy("white_balance", neutralRequest(photoOf(flatScene({0, 0, 0})))), Error);
}

TEST(Color, LeavesGreyAloneAndCanMakeEverythingGrey) {
    EXPECT_TRUE(isNear(colorAfter("color", {{"vibrance", 100.0}, {"saturation", 100.0}}, {0.3, 0.3, 0.3}),
                       {0.3, 0.3, 0.3}, 1e-5));
    EXPECT_TRUE(isNear(colorAfter("color", {}, {0.7, 0.02, 0.2}), {0.7, 0.02, 0.2}, 1e-5));
    EXPECT_LT(spreadOf(colorAfter("color", {{"saturation", -100.0}}, {0.7, 0.02, 0.2})), 1e-4);
}

TEST(Color, VibranceSparesSkinAndStrongColours) {
    const auto gainFor = [](const Vector3& color) {
        return spreadOf(colorAfter("color", {{"vibrance", 50.0}}, color)) / spreadOf(color);
    };
    const double dullBlue = gainFor({0.3, 0.36, 0.45});
    EXPECT_GT(dullBlue, 1.25);
    EXPECT_LT(gainFor({0.45, 0.35, 0.3}) - 1, (dullBlue - 1) * 0.6);
    EXPECT_LT(gainFor({0.02, 0.04, 0.6}), 1.05);
}

TEST(Highlights, BlownAreasStayNeutralWhenDarkened) {
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans, PhotoKind::LinearRaw}) {
        for (const std::string method : {"clip", "rebuild"}) {
            RenderRequest request = with(neutralRequest(photoOf(flatScene({9, 9, 9}, {48, 48}), kind)),
                                         "exposure", {{"ev", -3.0}});
            request = with(request, "highlights", {{"method", method}});
            EXPECT_LT(spreadOf(render(request).rgb(24, 24)), 0.01) << nameOf(kind) << ' ' << method;
            request.purpose = Purpose::Draft;
            request.fitInside = Size{12, 12};
            EXPECT_LT(spreadOf(render(request).rgb(6, 6)), 0.01)
                << "draft of " << nameOf(kind) << ' ' << method;
        }
    }
}

TEST(Highlights, RebuildStaysNeutralWhereTheSensorClipsBelowItsStatedLevel) {
    const std::shared_ptr<Photo> photo = photoOf(flatScene({9, 9, 9}), PhotoKind::Bayer);
    photo->sensor->white = {16383, 16900, 17750};
    const RenderRequest request =
        with(neutralRequest(photo), "highlights", {{"method", std::string("rebuild")}});
    EXPECT_LT(spreadOf(render(request).rgb(6, 6)), 0.01);
}

TEST(Highlights, RebuildKeepsWhatOnlyGreenLost) {
    const RenderRequest request = neutralRequest(photoOf(flatScene({1.3, 1.3, 1.3}), PhotoKind::Bayer));
    // A clipped site keeps its black pattern, of up to 11 counts.
    EXPECT_TRUE(isNear(render(request).rgb(6, 6), {1, 1, 1}, 12.0 / 15489));
    EXPECT_TRUE(isNear(render(with(request, "highlights", {{"method", std::string("rebuild")}})).rgb(6, 6),
                       {1.3, 1.3, 1.3}, 2e-3));
}

TEST(Output, CompressionBringsEveryColourInsideAndLeavesMildOnesAlone) {
    const Values on{{"compress_gamut", true}};
    EXPECT_TRUE(isNear(colorAfter("output", on, {0.8, 0.3, 0.1}), {0.8, 0.3, 0.1}, 1e-5));
    const auto [low, high] = std::ranges::minmax(
        render(
            with(neutralRequest(photoOf(busyScene({90, 70}).mapValues([](double v) { return 3 * v - 0.1; }))),
                 "output", on))
            .mapColors([](const Vector3& rgb) { return std::ranges::max(rgb) > 1e-5 ? rgb : Vector3{}; })
            .values());
    EXPECT_GE(low, -1e-6);
    EXPECT_LE(high, 1 + 1e-6);
}

TEST(Output, DitherKeepsShadesBetweenCodesAndDoesNotMoveWithTheRegion) {
    const double shade = srgbLight(100.3 / 255);
    RenderRequest request = with(neutralRequest(photoOf(flatScene({shade, shade, shade}, {200, 150}))),
                                 "output", {{"dither", true}});
    request.space = outputSpace("srgb");
    request.format = rgb8;
    const Picture whole = render(request);
    EXPECT_NEAR(std::reduce(whole.values().begin(), whole.values().end()) / (3 * 200 * 150), 100.3, 0.015);
    request.region = Rect{101, 37, 30, 20};
    for (const DeviceKind device : bothDevices)
        EXPECT_TRUE(equalWithin(render(request, device), whole.cut(*request.region), 0));
}

} // namespace
} // namespace calotype::test
