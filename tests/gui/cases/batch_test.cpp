#include "app/gui/export/export_queue.h"
#include "app/gui/style/wording.h"
#include "engine/document/sidecar.h"
#include "engine/io/decode.h"
#include "tests/gui/cases/shoot_test.h"
#include "tests/support/dng_writer.h"
#include "tests/support/xmp_text.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace calotype::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Batches : public ShootTest {
protected:
    /// `existing` counts the choices for a file that is there already.
    void startExport(const std::filesystem::path& pattern, int existing = 0) {
        QDialog& dialog = dialogAfter("Ctrl+Shift+E");
        child<QLineEdit>(dialog, "file").setText(gui::pathText(pattern));
        child<QComboBox>(dialog, "existing").setCurrentIndex(existing);
        pressKeys(dialog, "Return");
    }
    std::set<std::string> exports() const {
        std::set<std::string> names;
        for (const auto& file : std::filesystem::directory_iterator(folder / "out"))
            names.insert(file.path().filename());
        return names;
    }
};

TEST_F(Batches, OneEditIsSyncedOverASelectionAndUndoneAsOne) {
    strike({"Return"});
    window().editor().set("tone", {{"shadows", 40.0}});
    window().editor().set("crop", {{"angle", 3.0}});
    strike({"G", "Shift+End"});
    pressKeys(dialogAfter("Ctrl+Shift+S"), "Return");
    rest();
    EXPECT_EQ(onDisk(5, "tone", "shadows"), 40);
    EXPECT_EQ(onDisk(5, "crop", "angle"), 0);
    strike({"Ctrl+Z"});
    for (int number = 1; number <= 5; ++number)
        EXPECT_EQ(onDisk(number, "tone", "shadows"), number == 1 ? 40 : 0);
    strike({"Ctrl+Shift+Z"});
    EXPECT_EQ(onDisk(2, "tone", "shadows"), 40);
}

TEST_F(Batches, PastingReachesTheOpenPhotoToo) {
    strike({"Return"});
    window().editor().set("tone", {{"shadows", 40.0}});
    strike({"Ctrl+C", "Right"});
    strike({"Ctrl+V"});
    EXPECT_EQ(values("tone").number("shadows"), 40);
    strike({"Ctrl+Z"});
    EXPECT_EQ(values("tone").number("shadows"), 0);
}

TEST_F(Batches, ASelectionTakesRelativeChangesAndWords) {
    const double start = onDisk(1, "exposure", "ev");
    strike({"+", "Shift+Right", "+", "Ctrl+Shift+K"});
    typeText(window(), "sea, <b>gull");
    strike({"Return", "2"});
    EXPECT_NEAR(onDisk(1, "exposure", "ev"), start + 0.6, 1e-9);
    EXPECT_NEAR(onDisk(2, "exposure", "ev"), start + 0.3, 1e-9);
    EXPECT_EQ(marksOnDisk(1), (Marks{.stars = 2, .keywords = {"sea", "<b>gull"}}));
    EXPECT_EQ(marksOnDisk(2), marksOnDisk(1));
    EXPECT_EQ(marksOnDisk(3), Marks());
}

TEST_F(Batches, AnotherProgramsEditOfTheOpenPhotoIsKeptBesideOurs) {
    strike({"Return"});
    updateDocument(*registry, decodePhoto(raw(1)),
                   [](Document& document) { document.set("tone", {{"blacks", 9.0}}); });
    window().editor().set("tone", {{"shadows", 40.0}});
    rest();
    EXPECT_EQ(openDocument(*registry, decodePhoto(raw(1))).document.history().steps().size(), 3);
}

TEST_F(Batches, AVirtualCopyIsEditedAndMarkedOnItsOwn) {
    strike({"Ctrl+'"});
    EXPECT_EQ(current(), "1.dng (copy 2)");
    strike({"4", "Return"});
    window().editor().set("tone", {{"shadows", 40.0}});
    rest();
    openCard();
    EXPECT_EQ(shoot().at(1).marks.stars, 4);
    EXPECT_EQ(marksOnDisk(1).stars, 0);
    EXPECT_EQ(onDisk(1, "tone", "shadows"), 0);
    strike({"Right", "Return"});
    EXPECT_EQ(values("tone").number("shadows"), 40);
}

TEST_F(Batches, LightroomsSettingsAreOfferedAndWhatIsLeftOutIsTold) {
    putFile(card / "1.xmp", xmpText(R"(crs:Shadows2012="+25" crs:ShadowTint="7")"));
    strike({"Return"});
    waitUntil([&] { return !banner().empty(); });
    EXPECT_EQ(values("tone").number("shadows"), 0);
    child<QAction>(window(), "useForeignSettings").trigger();
    EXPECT_EQ(values("tone").number("shadows"), 25);
    EXPECT_THAT(banner(), HasSubstr("ShadowTint"));
}

TEST_F(Batches, AnExportKeepsSkipsOrReplacesAndNamesWhatFailed) {
    putFile(raw(3), "");
    strike({"Shift+Right", "Shift+Right"});
    startExport(folder / "out/{date}.jpg");
    rest();
    EXPECT_THAT(exports(), ElementsAre("undated-2.jpg", "undated.jpg"));
    EXPECT_THAT(banner(), HasSubstr("3.dng: is empty"));

    std::filesystem::remove(folder / "out/undated.jpg");
    startExport(folder / "out/{date}.jpg", 1);
    rest();
    EXPECT_EQ(exports().size(), 2);
    startExport(folder / "out/{date}.jpg", 2);
    rest();
    EXPECT_EQ(exports().size(), 2);
    startExport(folder / "out/{date}.jpg");
    rest();
    EXPECT_EQ(exports().size(), 4);
}

TEST_F(Batches, ACamerasJpegIsNeverReplaced) {
    writePicture(card / "1.jpg", PixelBuffer({8, 8}, rgb8), {.metadata = MetadataChoice::None});
    const std::string original = fileContents(card / "1.jpg");
    startExport(card / "{name}.jpg", 2);
    rest();
    EXPECT_THAT(banner(), HasSubstr("never replaces"));
    EXPECT_EQ(fileContents(card / "1.jpg"), original);
}

TEST_F(Batches, TheWindowAnswersDuringAnExportWhichCanBeCancelled) {
    strike({"Ctrl+A"});
    {
        const ClosedGate gate;
        startExport(folder / "out/{name}.jpg");
        waitUntil([&] { return ClosedGate::holdsRender() && child(window(), "exporting").isVisible(); });
        keys("3");
        waitUntil([&] { return marksOnDisk(5).stars == 3; });
        child<QAbstractButton>(child(window(), "exporting")).click();
    }
    rest();
    EXPECT_THAT(banner(), HasSubstr("cancelled"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out/5.jpg"));
}

TEST_F(Batches, ATrashedCopysEditDoesNotComeBackInTheNext) {
    strike({"Ctrl+'"});
    strike({"Return"});
    window().editor().set("tone", {{"shadows", 40.0}});
    strike({"G"});
    pressKeys(dialogAfter("Del"), "Return");
    rest();
    strike({"Home", "Ctrl+'"});
    strike({"Return"});
    EXPECT_EQ(current(), "1.dng (copy 2)");
    EXPECT_EQ(values("tone").number("shadows"), 0);
}

TEST_F(Batches, NamesakesKeepTheirOwnExportsWhenOneIsExportedAgain) {
    writeDng(card / "1.nef");
    openCard();
    strike({"Shift+Right"});
    startExport(folder / "out/{name}.jpg");
    rest();
    strike({"Ctrl+D"});
    startExport(folder / "out/{name}.jpg", 2);
    rest();
    EXPECT_EQ(decodePhoto(folder / "out/1.jpg")->pixels.size().width, 960);
    EXPECT_EQ(decodePhoto(folder / "out/1-2.jpg")->pixels.size().width, 96);
}

TEST_F(Batches, UndoInTheGridDoesNotSilentlyPassOverAnEdit) {
    strike({"3", "Right", "Return"});
    window().editor().set("tone", {{"shadows", 40.0}});
    strike({"G", "Ctrl+Z"});
    EXPECT_EQ(marksOnDisk(1).stars, 3);
    EXPECT_THAT(banner(), HasSubstr("Marking, 1.dng"));
    strike({"Esc", "Ctrl+Z"});
    EXPECT_EQ(banner(), "");
    EXPECT_EQ(marksOnDisk(1).stars, 0);
}

} // namespace
} // namespace calotype::test
