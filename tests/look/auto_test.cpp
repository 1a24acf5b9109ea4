#include "engine/look/auto_edit.h"
#include "modules/builtin.h"
#include "tests/look/scenes.h"

#include <cmath>

namespace calotype::test {
namespace {

Edit afterAuto(const Photo& photo, const Edit& edit) {
    return applyEditFile(builtinModules(), photo, edit, autoChanges(builtinModules(), photo, edit));
}

Edit afterAuto(const Photo& photo) {
    return afterAuto(photo, defaultEdit(builtinModules(), photo));
}

std::shared_ptr<const Photo> tilesUnder(const Vector3& light, PhotoKind kind = PhotoKind::Float) {
    return photoOf(tiledScene({256, 192}).mapColors([&](const Vector3& color) {
        return Matrix3::diagonal(light) * color;
    }),
                   kind);
}

double autoValue(const Photo& photo, std::string_view id, std::string_view key) {
    return afterAuto(photo).find(id)->values.number(key);
}

TEST(Auto, BringsADarkPhotoCloserToAWellExposedOne) {
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::Rgb8}) {
        const auto good = tilesUnder({1, 1, 1}, kind);
        const auto dark = tilesUnder({0.2, 0.2, 0.2}, kind);
        const Picture wanted = developed(good, afterAuto(*good));
        const double before = meanDeltaE(developed(dark, defaultEdit(builtinModules(), *dark)), wanted);
        EXPECT_LT(meanDeltaE(developed(dark, afterAuto(*dark)), wanted), 0.4 * before) << nameOf(kind);
    }
}

TEST(Auto, DarkensABrightPhoto) {
    const auto bright = photoOf(tiledScene().mapValues([](double light) { return 0.5 + light * 0.6; }));
    EXPECT_LT(autoValue(*bright, "exposure", "ev"), -0.4);
}

TEST(Auto, OpensTheShadowsOfABacklitSceneAndKeepsItsSky) {
    const Picture tiles = tiledScene();
    const auto photo = photoOf(tiles.withValues(
        [&](int x, int y, int c) { return y < 96 ? 0.6 + 0.2 * tiles(x, y, 1) : tiles(x, y, c) / 8; }));
    const Edit edit = afterAuto(*photo);
    EXPECT_GT(edit.find("tone")->values.number("shadows"), 25);
    EXPECT_LT(edit.find("tone")->values.number("highlights"), -25);
    const Picture result = developed(photo, edit);
    EXPECT_LT(std::ranges::max(result.cut({0, 0, 384, 90}).values()), 1);
    EXPECT_GT(result(200, 200, 1), 1.5 * tiles(200, 200, 1) / 8);
}

TEST(Auto, TakesAwayMostOfACast) {
    for (const Vector3& light : {Vector3{1, 0.75, 0.5}, {0.7, 0.8, 1}}) {
        const auto photo = tilesUnder(light);
        const auto card = photoOf(Picture::generate({1, 1}, [&](int, int) { return light; }));
        const Vector3 grey = render(with(neutralRequest(card), "white_balance",
                                         afterAuto(*photo).find("white_balance")->values))
                                 .rgb(0, 0);
        EXPECT_LT(std::abs(std::log(grey[0] / grey[2])), 0.3 * std::abs(std::log(light[0] / light[2])));
    }
}

TEST(Auto, DoesNotTakeAForestForACast) {
    const auto forest = tilesUnder({0.3, 1, 0.15});
    const Edit start = defaultEdit(builtinModules(), *forest);
    EXPECT_NEAR(autoValue(*forest, "white_balance", "temperature"),
                start.find("white_balance")->values.number("temperature"), 100);
    EXPECT_NEAR(autoValue(*forest, "white_balance", "tint"),
                start.find("white_balance")->values.number("tint"), 2);
}

TEST(Auto, GivesTheSameWhateverItsSlidersWereAndLeavesTheOthers) {
    const auto photo = tilesUnder({0.5, 0.4, 0.3}, PhotoKind::Bayer);
    RenderRequest request{.photo = photo, .edit = defaultEdit(builtinModules(), *photo)};
    request = with(request, "color", {{"saturation", 25.0}});
    const Edit once = afterAuto(*photo, request.edit);
    EXPECT_EQ(*once.find("color"), *request.edit.find("color"));
    EXPECT_EQ(afterAuto(*photo, once), once);
    request = with(with(request, "exposure", {{"ev", -4.0}}), "tone", {{"blacks", 90.0}});
    EXPECT_EQ(afterAuto(*photo, request.edit), once);
}

TEST(Auto, LeavesAPictureWithoutLightAlone) {
    for (const Size size : {Size{1, 1}, {40, 30}}) {
        const auto black = photoOf(Picture(size, 3));
        EXPECT_EQ(std::ranges::max(developed(black, afterAuto(*black)).values()), 0);
        EXPECT_FALSE(afterAuto(*black).find("white_balance")->enabled);
    }
}

} // namespace
} // namespace calotype::test
