#include "app/gui/presets/preset_dialog.h"
#include "app/gui/presets/preset_list.h"
#include "app/gui/presets/preset_panel.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/fold_header.h"
#include "engine/document/sidecar.h"
#include "tests/gui/cases/window_test.h"

#include <QCheckBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace calotype::test {

namespace {

class UsingPresets : public WindowTest {
protected:
    void SetUp() override {
        std::filesystem::remove_all(presetFolder());
        std::filesystem::create_directories(presetFolder());
        WindowTest::SetUp();
        waitFor("Vivid");
    }
    void TearDown() override {
        WindowTest::TearDown();
        std::filesystem::remove_all(presetFolder());
    }

    gui::PresetList& list() { return child<gui::PresetList>(window()); }
    bool lists(const QString& name) { return !list().findItems(name, Qt::MatchExactly).isEmpty(); }
    void waitFor(const QString& name) {
        waitUntil([&] { return lists(name); });
    }
    QPoint rowOf(const QString& name) {
        const QListWidgetItem* row = list().findItems(name, Qt::MatchExactly).at(0);
        list().scrollToItem(row);
        return list().visualItemRect(row).center();
    }
    gui::PresetDialog& dialog() { return child<gui::PresetDialog>(window()); }
    void saveAs(const QString& name) {
        child<QLineEdit>(dialog(), "name").setText(name);
        child<QPushButton>(dialog(), "save").click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        waitFor(name);
    }
    QMenu& menu() { return child<QMenu>(child<gui::PresetPanel>(window())); }
    static QAction& entry(const QMenu& in, const QString& text) {
        for (QAction* action : in.actions()) {
            if (action->text().remove('&') == text)
                return *action;
        }
        throw std::runtime_error("the menu has no " + text.toStdString());
    }
    void pickEntry(const QString& text) {
        click(menu(), menu().actionGeometry(&entry(menu(), text)).center());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    void pickFor(const QString& name, const QString& text) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, rowOf(name), list().mapToGlobal(rowOf(name)));
        QCoreApplication::sendEvent(list().viewport(), &event);
        pickEntry(text);
    }
    void answerWith(const std::filesystem::path& file) {
        auto& files = child<QFileDialog>(window());
        child<QLineEdit>(files, "fileNameEdit").setText(gui::pathText(file));
        static_cast<QDialog&>(files).accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    /// Below the caption.
    QImage lowerPart() {
        const QImage picture = shown();
        return picture.copy(0, 60, picture.width(), picture.height() - 60);
    }
};

TEST_F(UsingPresets, HoveringShowsOneAndSavesNothingAndAClickIsOneStep) {
    const QImage original = lowerPart();
    moveTo(*list().viewport(), rowOf("Golden hour"));
    const QImage tried = lowerPart();
    EXPECT_FALSE(samePicture(tried, original));
    EXPECT_EQ(canvas().caption(), "Golden hour");
    EXPECT_TRUE(window().editor().saveNow());
    EXPECT_FALSE(std::filesystem::exists(sidecarPath(photo)));
    moveTo(canvas(), {5, 5});
    EXPECT_TRUE(samePicture(lowerPart(), original));
    EXPECT_EQ(steps().size(), 1);

    click(*list().viewport(), rowOf("Golden hour"));
    moveTo(canvas(), {5, 5});
    EXPECT_TRUE(samePicture(lowerPart(), tried));
    EXPECT_THAT(steps(), testing::ElementsAre("Preset: Golden hour", "Original"));
    keys("Ctrl+Z");
    EXPECT_EQ(driver->document().edit(), window().editor().defaultLook());
}

TEST_F(UsingPresets, TheKeyboardTriesAndAppliesThem) {
    keys("Shift+P");
    keys("Down");
    EXPECT_EQ(canvas().caption(), "Crisp");
    keys("Esc");
    EXPECT_EQ(canvas().request().edit, window().editor().defaultLook());
    keys("Shift+P");
    keys("Down");
    keys("Return");
    EXPECT_THAT(steps(), testing::ElementsAre("Preset: Vivid", "Original"));
}

TEST_F(UsingPresets, ANewOneTakesWhatWasChangedButNotTheCropOrTheWhiteBalance) {
    gui::Editor& editor = window().editor();
    editor.set("tone", {{"shadows", 40.0}});
    editor.set("grain", {{"amount", 20.0}});
    editor.set("dehaze", {{"amount", 20.0}});
    editor.set("crop", {{"angle", 3.0}});
    editor.set("white_balance", {{"temperature", 4000.0}});
    keys("Ctrl+Shift+N");
    EXPECT_FALSE(child(dialog(), "save").isEnabled());
    child<QCheckBox>(dialog(), "dehaze").click();
    saveAs("Mine");

    keys("Ctrl+Shift+R");
    restart();
    driver->open(photo);
    waitFor("Mine");
    click(*list().viewport(), rowOf("Mine"));
    std::vector<std::string> changed;
    for (const Change& change : changesBetween(window().editor().defaultLook(), driver->document().edit()))
        changed.push_back(change.name);
    EXPECT_THAT(changed, testing::ElementsAre("tone", "grain"));
    EXPECT_EQ(values("tone").number("shadows"), 40);
}

TEST_F(UsingPresets, AModulesHeaderSavesOneAndAppliesItToACopy) {
    const auto openMenuOf = [&](const QString& instance) {
        auto& header = driver->control<gui::FoldHeader>(instance, {});
        activate(window());
        moveTo(header, header.rect().center());
        driver->settle();
        click(child(header, "modulePresets"));
    };
    click(driver->control("color_grading", "duplicate"));
    window().editor().set("color_grading", {{"shadows_saturation", 30.0}});
    openMenuOf("color_grading");
    pickEntry("Save as a preset…");
    saveAs("Red shadows");

    openMenuOf("color_grading_2");
    entry(menu(), "Red shadows").hover();
    EXPECT_EQ(canvas().request().edit.find("color_grading_2")->values.number("shadows_saturation"), 30);
    EXPECT_EQ(values("color_grading_2").number("shadows_saturation"), 0);
    pickEntry("Red shadows");
    EXPECT_EQ(values("color_grading_2").number("shadows_saturation"), 30);
    EXPECT_EQ(canvas().caption(), "");
}

TEST_F(UsingPresets, OneIsExportedImportedRenamedDeletedAndRestored) {
    pickFor("Vivid", "Export…");
    answerWith(folder / "Shared.json");
    waitUntil([&] { return std::filesystem::exists(folder / "Shared.json"); });
    click(child(child<gui::PresetPanel>(window()), "more"));
    pickEntry("Import…");
    answerWith(folder / "Shared.json");
    waitFor("Shared");

    activate(window());
    pickFor("Shared", "Rename");
    typeText(window(), "Bright day");
    keys("Return");
    waitFor("Bright day");
    EXPECT_EQ(steps().size(), 1);
    pickFor("Bright day", "Delete");
    waitUntil([&] { return !lists("Bright day"); });
    click(child(child<gui::PresetPanel>(window()), "more"));
    entry(*entry(menu(), "Restore").menu(), "Bright day").trigger();
    menu().close();
    waitFor("Bright day");
    EXPECT_EQ(fileContents(presetFolder() / "Bright day.json"), fileContents(folder / "Shared.json"));
}

TEST_F(UsingPresets, ADamagedOneGetsAMessageAndIsNeverReplaced) {
    putFile(presetFolder() / "Torn.json", R"({"modules": [)");
    waitFor("Torn");
    click(*list().viewport(), rowOf("Torn"));
    EXPECT_THAT(banner(), testing::HasSubstr("Torn.json: is not valid JSON"));
    EXPECT_EQ(steps().size(), 1);

    window().editor().set("grain", {{"amount", 20.0}});
    keys("Ctrl+Shift+N");
    child<QLineEdit>(dialog(), "name").setText("Torn");
    EXPECT_FALSE(child(dialog(), "save").isEnabled());
    EXPECT_TRUE(child<QLabel>(dialog(), "status").text().contains("not replaced"));
}

} // namespace

} // namespace calotype::test
