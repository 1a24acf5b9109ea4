#include "app/gui/controls/slider.h"
#include "app/gui/presets/preset_dialog.h"
#include "app/gui/style/wording.h"
#include "app/gui/sweep/sweep_view.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/window/viewer.h"
#include "engine/core/platform.h"
#include "engine/document/edit_file.h"
#include "engine/document/sidecar.h"
#include "tests/gui/cases/gate.h"
#include "tests/gui/cases/window_test.h"
#include "tests/support/dng_writer.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace calotype::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void rightClickOn(QWidget& widget, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::RightButton, modifiers,
                      widget.mapTo(widget.window(), widget.rect().center()));
}

class Sweeping : public WindowTest {
protected:
    gui::SweepView& view() { return child<gui::SweepView>(window()); }
    gui::ContactSheet& sheet() { return child<gui::ContactSheet>(view()); }

    void settleSheet() {
        waitUntil([&] { return view().isAtRest(); });
        for (int round = 0; round < 4; ++round)
            QCoreApplication::processEvents();
    }
    void sweep(const QString& instance, const QString& key, Qt::KeyboardModifiers modifiers = {}) {
        rightClickOn(driver->control(instance, key), modifiers);
        ASSERT_TRUE(view().isVisible());
        settleSheet();
    }
    void typeInto(QWidget& parent, const QString& field, const QString& text) {
        click(child(parent, field));
        keys("Ctrl+A");
        typeText(window(), text);
        keys("Return");
    }
    void setRange(const QString& row, const QString& from, const QString& to, const QString& count) {
        typeInto(child(view(), row), "from", from);
        typeInto(child(view(), row), "to", to);
        typeInto(child(view(), row), "count", count);
        settleSheet();
    }
    void pickEntry(const QString& list, int index) {
        auto& box = child<QComboBox>(view(), list);
        box.setCurrentIndex(index);
        Q_EMIT box.activated(index);
    }
    /// Returns the file that the dialog proposed.
    std::filesystem::path answerDialog(const std::filesystem::path& file = {}) {
        auto& dialog = child<QFileDialog>(view());
        if (!file.empty())
            child<QLineEdit>(dialog, "fileNameEdit").setText(gui::pathText(file));
        const QString chosen = dialog.selectedFiles().front();
        static_cast<QDialog&>(dialog).accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settleSheet();
        return gui::toPath(chosen);
    }
    std::vector<std::string> titles() {
        std::vector<std::string> all;
        for (const gui::ContactSheet::Cell& cell : sheet().cells())
            all.push_back(cell.title.toStdString() + (cell.current ? " *" : ""));
        return all;
    }
    QImage cellOnScreen(int index) { return driver->onScreen(sheet()).copy(sheet().pictureRect(index)); }
};

TEST_F(Sweeping, AClickAdoptsTheCellThatShowedItAsOneStep) {
    sweep("exposure", "ev");
    EXPECT_EQ(titles().size(), 9);
    setRange("across", "-1", "1", "3");
    EXPECT_THAT(titles(), ElementsAre("−1.00 EV", "0.00 EV", "+0.70 EV *", "+1.00 EV"));
    EXPECT_GT(sheet().cells()[3].result->ms, 0);
    EXPECT_THAT(steps(), ElementsAre("Original"));
    const QImage cell = cellOnScreen(3);

    click(sheet(), sheet().cellRect(3).center());
    EXPECT_TRUE(canvas().isVisible());
    EXPECT_THAT(steps(), ElementsAre("Exposure +1.00 EV", "Original"));
    window().editor().set("output", {{"dither", false}});
    EXPECT_TRUE(samePicture(cell, exported(cell.width())));
}

TEST_F(Sweeping, AtFullSizeCellsAreCropsAboutTheViewsCentre) {
    canvas().setView({.zoom = 1, .center = {0.6, 0.55}});
    driver->settle();
    sweep("color", "saturation");
    const QImage cell = cellOnScreen(5);
    keys("Right");
    keys("Return");
    EXPECT_EQ(values("color").number("saturation"), 25);
    const QImage whole = shown();
    EXPECT_TRUE(samePicture(
        cell, whole.copy({{(whole.width() - cell.width()) / 2, (whole.height() - cell.height()) / 2},
                          cell.size()})));
}

TEST_F(Sweeping, AGridOfTwoModulesMarksTheCurrentValuesAndIsAdoptedInOneStep) {
    window().editor().set("exposure", {{"ev", 0.3}});
    sweep("exposure", "ev");
    sweep("color", "vibrance", Qt::ShiftModifier);
    setRange("across", "-1", "1", "2");
    setRange("down", "0", "50", "2");
    EXPECT_THAT(titles(), ElementsAre("−1.00 EV · 0", "+0.30 EV · 0 *", "+1.00 EV · 0", "−1.00 EV · +50",
                                      "+0.30 EV · +50", "+1.00 EV · +50"));
    for (const char* key : {"Down", "Left", "Return"})
        keys(key);
    EXPECT_EQ(exposure(), -1);
    EXPECT_EQ(values("color").number("vibrance"), 50);
    EXPECT_EQ(steps().size(), 3);
}

TEST_F(Sweeping, TheKeyboardOpensNarrowsAndLeavesWithNothingChanged) {
    auto& slider = driver->control("color", "vibrance");
    slider.setFocus();
    QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(window().windowHandle(), &menuKey);
    settleSheet();
    keys("Left");
    keys("N");
    settleSheet();
    EXPECT_EQ(titles().front(), "−50");
    EXPECT_EQ(titles().back(), "0 *");
    keys("Esc");
    EXPECT_TRUE(canvas().isVisible() && slider.hasFocus());
    keys("S");
    settleSheet();
    EXPECT_EQ(titles().front(), "−100");
    keys("Esc");
    EXPECT_THAT(steps(), ElementsAre("Original"));
    EXPECT_FALSE(std::filesystem::exists(sidecarPath(photo)));
}

TEST_F(Sweeping, AReferenceFindsItsExposureAndTheBestBecomesAPreset) {
    const std::filesystem::path brighter = folder / "brighter.dng";
    const std::filesystem::path smaller = folder / "smaller.dng";
    const auto ramp = [](double gain) {
        return [gain](int x, int y) {
            return Vector3{gain * (0.02 + x / 2000.0), gain * (0.02 + y / 2000.0), gain * 0.1};
        };
    };
    writeDng(folder / "ramp.dng", {.size = {300, 200}}, ramp(1));
    writeDng(brighter, {.size = {300, 200}}, ramp(2));
    writeDng(smaller, {.size = {60, 40}}, ramp(1));
    driver->open(folder / "ramp.dng");
    sweep("exposure", "ev");
    setRange("across", "-1", "2", "4");
    pickEntry("reference", 2);
    answerDialog(smaller);
    EXPECT_THAT(sheet().failure().toStdString(),
                AllOf(HasSubstr("smaller.dng: is 60x40"), HasSubstr("300x200")));
    EXPECT_FALSE(child(view(), "savePreset").isEnabled());

    pickEntry("reference", 2);
    answerDialog(brighter);
    ASSERT_EQ(sheet().best(), 3);
    EXPECT_GT(sheet().cells()[3].result->score->psnr, 50);
    click(child(view(), "savePreset"));
    child<QPushButton>(child<gui::PresetDialog>(window()), "save").click();
    const std::filesystem::path saved = dataFolder() / "presets" / "Exposure +1.00 EV.json";
    waitUntil([&] { return std::filesystem::exists(saved); });
    const EditFile preset = readEditFile(modulesWithGate(), saved);
    ASSERT_EQ(preset.changes.size(), 1);
    EXPECT_EQ(preset.changes[0].values.number("ev"), 1);
    EXPECT_THAT(steps(), ElementsAre("Original"));
}

TEST_F(Sweeping, AddedNoiseIsShownAndScoredAndNeverReachesTheEdit) {
    canvas().zoomTo(1);
    const QImage before = shown();
    sweep("box_blur", "radius");
    setRange("across", "0", "1", "2");
    const QImage clean = cellOnScreen(0);
    pickEntry("reference", 1);
    typeInto(view(), "sigma", "30");
    settleSheet();
    const QImage noisy = cellOnScreen(0);
    const auto roughness = [](const QImage& picture) {
        int total = 0;
        for (int x = 1; x < picture.width(); ++x)
            total += std::abs(qBlue(picture.pixel(x, 40)) - qBlue(picture.pixel(x - 1, 40)));
        return total;
    };
    EXPECT_GT(roughness(noisy), 2 * roughness(clean));
    EXPECT_EQ(sheet().best(), 1);
    keys("Esc");
    EXPECT_TRUE(samePicture(shown(), before));
}

TEST_F(Sweeping, TheWindowGoesOnWhileACellIsStuckAndLateCellsAreDropped) {
    std::filesystem::copy_file(photo, folder / "other.dng");
    {
        const ClosedGate gate;
        rightClickOn(driver->control("exposure", "ev"));
        waitUntil([&] { return ClosedGate::holdsRender() && !sheet().cells().empty(); });
        EXPECT_FALSE(sheet().cells()[0].result);
        window().editor().open(folder / "other.dng");
        waitUntil([&] { return !view().isVisible(); });
    }
    sweep("color", "vibrance");
    EXPECT_EQ(titles().front(), "−100");
    for (const gui::ContactSheet::Cell& cell : sheet().cells())
        EXPECT_FALSE(cell.result->draft);
    keys("N"); // The window is closed in the middle of this one.
}

using ViewAlone = WindowTest;

TEST_F(ViewAlone, ShowsAModulesOutputWhileSlidersWorkAndLeavesTheEditAndExportAlone) {
    const auto belowCaption = [&] {
        const QImage picture = shown();
        return picture.copy(0, 60, picture.width(), picture.height() - 140);
    };
    window().editor().set("exposure", {{"ev", 1.0}});
    window().editor().change([](Document& document) { return document.setEnabled("tone_map", false); });
    const QImage expected = belowCaption();
    window().editor().change(&Document::undo);
    window().editor().change(&Document::undo);
    window().editor().set("sobel", {});
    const QImage file = exported(300);
    const std::size_t stepsBefore = steps().size();

    auto& header = driver->control<gui::FoldHeader>("exposure", {});
    moveTo(header, header.rect().center());
    driver->settle();
    click(child(header, "eye"));
    EXPECT_EQ(steps().size(), stepsBefore);
    EXPECT_TRUE(samePicture(exported(300), file));
    auto& slider = driver->control<gui::Slider>("exposure", "ev");
    click(slider, slider.valueArea().center());
    typeText(window(), "1");
    keys("Return");
    EXPECT_TRUE(samePicture(belowCaption(), expected));

    keys("Esc");
    EXPECT_EQ(canvas().request().edit, driver->document().edit());
    EXPECT_TRUE(driver->document().edit().find("sobel")->enabled);
}

TEST_F(ViewAlone, StartsFromTheMenuOrAKeyAndEndsWithItsButtonOrATool) {
    const auto toneMapped = [&] {
        return canvas().request().edit.find("tone_map")->enabled;
    };
    QWidget& panel = driver->panel("exposure");
    rightClickOn(driver->control<gui::FoldHeader>("exposure", {}));
    auto& menu = child<QMenu>(panel);
    click(menu, menu.actionGeometry(menu.actions().front()).center());
    EXPECT_FALSE(toneMapped());
    click(child(window().viewer(), "showResult"));
    EXPECT_TRUE(toneMapped());

    keys("V");
    EXPECT_FALSE(toneMapped());
    keys("S");
    keys("Esc");
    EXPECT_TRUE(canvas().isVisible() && !toneMapped());
    keys("R");
    EXPECT_TRUE(toneMapped());
    EXPECT_FALSE(child(window().viewer(), "showResult").isVisible());
}

} // namespace

} // namespace calotype::test
