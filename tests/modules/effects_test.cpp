#include "tests/modules/color_tools.h"

#include <numeric>

namespace calotype::test {
namespace {

RenderRequest effectOnGrey(std::string_view id, const Values& values, double light, Size size) {
    return with(neutralRequest(photoOf(flatScene({light, light, light}, size))), id, values);
}

double meanLightOf(const Picture& picture) {
    return std::reduce(picture.values().begin(), picture.values().end()) / std::ssize(picture.values());
}

/// The standard deviation, in 8-bit sRGB codes.
double graininessOf(const Picture& picture) {
    const Picture codes = picture.mapValues([](double light) { return 255 * srgbCode(light); });
    const double mean = meanLightOf(codes);
    return std::sqrt(
        meanLightOf(codes.mapValues([&](double code) { return (code - mean) * (code - mean); })));
}

/// As wide as a photo of 24 MP, so that its grain is as large.
constexpr Size filmStrip{6000, 48};

TEST(Vignette, DarkensTheCornersSmoothlyAndLeavesTheMiddle) {
    const Picture picture = render(effectOnGrey("vignette", {{"amount", -50.0}}, 0.4, {300, 200}));
    EXPECT_NEAR(picture(150, 100), 0.4, 1e-6);
    EXPECT_NEAR(picture(0, 0), 0.1, 0.005);
    EXPECT_NEAR(picture(299, 199), picture(0, 0), 1e-6);
    for (int step = 1; step < 100; ++step) {
        const double rise = picture(3 * step / 2, step) - picture(3 * (step - 1) / 2, step - 1);
        ASSERT_TRUE(rise > -1e-6 && rise < 0.01) << step;
    }
    EXPECT_GT(render(effectOnGrey("vignette", {{"amount", 100.0}}, 0, {300, 200}))(0, 0), 0.95);
}

TEST(Vignette, FollowsTheCropInExportsAndDrafts) {
    const Values values{{"amount", -60.0}, {"roundness", 40.0}};
    RenderRequest cropped = with(effectOnGrey("vignette", values, 0.4, {400, 300}), "crop",
                                 {{"box", Numbers{0.5, 0.2, 0.8, 0.5}}, {"angle", 7.0}});
    const Picture picture = render(cropped);
    EXPECT_TRUE(equalWithin(picture, render(effectOnGrey("vignette", values, 0.4, picture.size())), 1e-5));
    cropped.fitInside = Size{60, 60};
    const Picture small = render(cropped);
    cropped.purpose = Purpose::Draft;
    EXPECT_TRUE(equalWithin(render(cropped), small, 0.002));
}

TEST(Vignette, GoesFromARectangleThroughAnOvalToACircle) {
    const auto shaped = [](double roundness) {
        return render(
            effectOnGrey("vignette", {{"amount", -60.0}, {"roundness", roundness}}, 0.4, {301, 201}));
    };
    const Picture rectangle = shaped(-100);
    EXPECT_NEAR(rectangle(0, 100), rectangle(0, 0), 0.003);
    const Picture oval = shaped(0);
    EXPECT_NEAR(oval(0, 100), oval(150, 0), 0.002);
    const Picture circle = shaped(100);
    EXPECT_NEAR(circle(50, 100), circle(150, 0), 1e-5);
    EXPECT_LT(circle(50, 100), 0.35);
}

TEST(Vignette, CanKeepHighlightsBright) {
    const auto cornerOf = [](double light) {
        return render(effectOnGrey("vignette", {{"amount", -50.0}, {"highlights", 100.0}}, light, {60, 40}))(
            0, 0);
    };
    EXPECT_NEAR(cornerOf(1), 1, 1e-5);
    EXPECT_LT(cornerOf(0.1), 0.03);
}

TEST(Grain, KeepsTheMeanAndShowsMostInTheMidtones) {
    std::vector<double> graininess;
    for (const double light : {0.005, 0.2, 0.85}) {
        const Picture picture = render(effectOnGrey("grain", {{"amount", 100.0}}, light, filmStrip));
        EXPECT_NEAR(meanLightOf(picture) / light, 1, 0.01) << light;
        graininess.push_back(graininessOf(picture));
    }
    EXPECT_GT(graininess[1], 1.8 * std::max(graininess[0], graininess[2]));
    for (const double light : {0.0, 1.0})
        EXPECT_LT(graininessOf(render(effectOnGrey("grain", {{"amount", 100.0}}, light, {90, 60}))), 0.01);
}

TEST(Grain, AddsNoColour) {
    const Picture picture = pictureAfter("grain", {{"amount", 60.0}}, flatScene({0.4, 0.2, 0.1}, {3000, 2}));
    EXPECT_TRUE(equalWithin(
        picture,
        picture.withValues([&](int x, int y, int channel) { return picture(x, y) / (1 << channel); }), 1e-5));
}

TEST(Grain, MatchesItsReferenceAtThePhotosFullWidth) {
    const RenderRequest request = effectOnGrey("grain", {{"amount", 100.0}}, 0.2, {filmStrip.width, 3});
    for (const DeviceKind device : bothDevices)
        EXPECT_TRUE(equalWithin(render(request, device), developByReference(request).picture, 2e-5));
}

TEST(Grain, StaysPutUnderACrop) {
    const RenderRequest whole = effectOnGrey("grain", {{"amount", 50.0}}, 0.2, {2000, 40});
    EXPECT_TRUE(equalWithin(render(with(whole, "crop", {{"box", Numbers{0.25, 0.5, 0.5, 1}}})),
                            render(whole).cut({500, 20, 500, 20}), regionTolerance));
}

TEST(Grain, IsAsStrongInADraftAsInTheScaledExport) {
    for (const double size : {0.0, 25.0, 100.0}) {
        RenderRequest request = effectOnGrey("grain", {{"amount", 50.0}, {"size", size}}, 0.2, filmStrip);
        for (const int width : {3000, 1500, 750}) {
            request.fitInside = Size{width, width};
            request.purpose = Purpose::Export;
            const double exact = graininessOf(render(request));
            request.purpose = Purpose::Draft;
            EXPECT_NEAR(graininessOf(render(request)) / exact, 1, 0.1) << size << " at " << width;
        }
    }
}

TEST(Grain, LooksTheSameFromASmallPhotoAndALargeOne) {
    const auto exportedFrom = [](Size size) {
        RenderRequest request = effectOnGrey("grain", {{"amount", 50.0}, {"size", 50.0}}, 0.2, size);
        request.fitInside = Size{1000, 1000};
        return graininessOf(render(request));
    };
    EXPECT_NEAR(exportedFrom({3000, 24}) / exportedFrom(filmStrip), 1, 0.1);
}

} // namespace
} // namespace calotype::test
