#include "engine/core/samples.h"
#include "engine/export/export_presets.h"
#include "engine/io/decode.h"
#include "modules/builtin.h"
#include "tests/support/environment.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

#include <gmock/gmock.h>

namespace calotype::test {
namespace {

class Delivery : public testing::Test {
protected:
    std::shared_ptr<const Photo> exported(const RenderRequest& request, ExportOptions options) {
        options.path = folder.path() / options.path;
        options.overwrite = true;
        notices = exportPhoto(renderer, request.photo, request.edit, options).notices;
        return decodePhoto(options.path);
    }
    static std::shared_ptr<Photo> greyPhoto() {
        return photoOf(Picture::generate({300, 200}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; }),
                       PhotoKind::Rgb8);
    }

    TemporaryFolder folder;
    ScopedVariable data{"XDG_DATA_HOME", folder / "data"};
    Renderer renderer{builtinModules(), optionsFor(DeviceKind::Cpu)};
    std::vector<std::string> notices;
};

TEST_F(Delivery, AWatermarkStaysInItsCornerAndIsNoMarkup) {
    const RenderRequest request = neutralRequest(greyPhoto());
    const Picture plain(exported(request, {.path = "a.png"})->pixels);
    const auto inked = [&](const Watermark& mark) {
        const Picture marked(exported(request, {.path = "a.png", .watermark = mark})->pixels);
        Rect area;
        for (int y = 0; y < 200; ++y)
            for (int x = 0; x < 300; ++x)
                if (marked(x, y) != plain(x, y))
                    area = area.empty() ? Rect{x, y, 1, 1} : area.united({x, y, 1, 1});
        return area;
    };
    const Rect words = inked({.text = "© Anna", .size = 8});
    EXPECT_FALSE(words.empty());
    EXPECT_TRUE((Rect{150, 150, 150, 50}).contains(words));
    EXPECT_TRUE((Rect{0, 0, 150, 50})
                    .contains(inked({.text = "© Anna", .place = Watermark::Place::TopLeft, .size = 8})));
    EXPECT_GT(inked({.text = "<b>© Anna</b>", .size = 8}).width, words.width * 3 / 2);
}

TEST_F(Delivery, AlphaFollowsTheGeometryAndNotTheColours) {
    const std::shared_ptr<Photo> photo = greyPhoto();
    photo->alpha = PixelBuffer({300, 200}, {SampleType::U8, 1});
    for (int y = 0; y < 200; ++y)
        setUnitRow(photo->alpha, y, std::vector<float>(300, y < 100 ? 0.2F : 1));
    photo->orientation = 6;
    const RenderRequest request = with(neutralRequest(photo), "exposure", {{"ev", 1.0}});
    const Picture alpha(exported(request, {.path = "a.png", .fitInside = Size{150, 150}})->alpha);
    ASSERT_EQ(alpha.size(), (Size{100, 150}));
    EXPECT_EQ(alpha(10, 75), 255);
    EXPECT_EQ(alpha(90, 75), 51);
    EXPECT_FALSE(exported(request, {.path = "a.jpg"})->hasAlpha());
    EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("transparency")));
}

TEST_F(Delivery, APresetOfFormatOneOpensWholeAndIsWrittenAgainAsItWas) {
    const std::string text = fileContents(sourceFile("tests/shoot/export_preset_1.json"));
    std::filesystem::create_directories(exportPresetFolder());
    putFile(exportPresetFolder() / "Client.json", text);
    const ExportOptions options = findExportPreset("Client").options;
    EXPECT_EQ(options.path, "{date}_{seq}.avif");
    EXPECT_EQ(options.fitInside, (Size{3000, 2000}));
    EXPECT_EQ(options.metadata, MetadataChoice::WithoutLocation);
    EXPECT_EQ(options.watermark, (Watermark{"© Anna", Watermark::Place::TopLeft, 4, 50}));
    saveExportPreset("Again", options);
    EXPECT_EQ(fileContents(exportPresetFolder() / "Again.json"), text);
}

TEST_F(Delivery, AHiddenFileIsNoPreset) {
    std::filesystem::create_directories(exportPresetFolder());
    const std::size_t count = exportPresets().size();
    putFile(exportPresetFolder() / "._Client.json", "what a Mac leaves beside a file");
    EXPECT_EQ(exportPresets().size(), count);
}

TEST_F(Delivery, APresetWithASlipIsRefusedAndKept) {
    std::filesystem::create_directories(exportPresetFolder());
    for (const char* text : {R"({"metdata": "none"})", R"({"metadata": "no"})", R"({"format": 2})", "{"}) {
        putFile(exportPresetFolder() / "Slip.json", text);
        EXPECT_THAT([] { findExportPreset("Slip"); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr("Slip.json")));
        EXPECT_THROW(saveExportPreset("Slip", {.path = "{name}.jpg"}), FileError);
    }
    EXPECT_THROW(saveExportPreset("../up", {.path = "{name}.jpg"}), UsageError);
}

} // namespace
} // namespace calotype::test
