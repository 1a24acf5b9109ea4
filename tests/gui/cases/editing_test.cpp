#include "app/gui/controls/curve_editor.h"
#include "app/gui/controls/slider.h"
#include "app/gui/panels/history_list.h"
#include "engine/document/sidecar.h"
#include "tests/gui/cases/gate.h"
#include "tests/gui/cases/window_test.h"

#include <QCheckBox>

namespace calotype::test {

namespace {

using testing::ElementsAre;
using testing::StartsWith;

class Editing : public WindowTest {
protected:
    void typeExposure(const QString& text) {
        auto& slider = driver->control<gui::Slider>("exposure", "ev");
        click(slider, slider.valueArea().center());
        typeText(window(), text);
        keys("Return");
    }

    void clickStep(int row) {
        auto& list = child<gui::HistoryList>(window());
        click(*list.viewport(), list.visualItemRect(list.item(row)).center());
    }
};

TEST_F(Editing, ADragIsOneStepThatUndoTakesBack) {
    const QImage original = shown();
    const double start = exposure();
    dragSlider("exposure", "ev", 2);
    EXPECT_NEAR(exposure(), 2, 0.05);
    EXPECT_THAT(steps(), ElementsAre(StartsWith("Exposure +"), "Original"));
    const QImage edited = shown();
    EXPECT_GT(qGreen(edited.pixel(50, 50)), qGreen(original.pixel(50, 50)) + 20);

    keys("Ctrl+Z");
    EXPECT_EQ(driver->control<gui::Slider>("exposure", "ev").value(), start);
    EXPECT_TRUE(samePicture(shown(), original));
    keys("Ctrl+Shift+Z");
    EXPECT_TRUE(samePicture(shown(), edited));
}

TEST_F(Editing, AFiltersStepNamesTheFilter) {
    dragSlider("gaussian_blur", "sigma", 10);
    EXPECT_THAT(steps().front(), StartsWith("Gaussian blur "));
}

TEST_F(Editing, ThePictureFollowsBeforeTheButtonIsReleased) {
    const QImage original = shown();
    auto& slider = driver->control<gui::Slider>("exposure", "ev");
    press(slider, slider.handleAt(slider.value()));
    moveTo(slider, slider.handleAt(-2));
    EXPECT_LT(qGreen(shown().pixel(50, 50)), qGreen(original.pixel(50, 50)) - 20);
    EXPECT_EQ(steps().size(), 1);
    release(slider, slider.handleAt(-2));
    EXPECT_EQ(steps().size(), 2);
}

TEST_F(Editing, TheWindowGoesOnWhileARenderIsStuck) {
    {
        const ClosedGate gate;
        dragSlider("exposure", "ev", 3);
        waitUntil(ClosedGate::holdsRender);
        typeExposure("-1");
        keys("Z");
        EXPECT_THAT(steps(), ElementsAre("Exposure -1.00 EV", StartsWith("Exposure +"), "Original"));
    }
    const Rect region = *canvas().request().region;
    const QImage picture = shown();
    EXPECT_TRUE(samePicture(picture, exported().copy(region.x, region.y, region.width, region.height)));
}

TEST_F(Editing, ASliderTakesTypedValuesAndResetsOnDoubleClick) {
    const double start = exposure();
    typeExposure("7,25 ev");
    EXPECT_EQ(exposure(), 7.25);
    typeExposure("bright");
    EXPECT_EQ(exposure(), 7.25);
    EXPECT_EQ(window().editor().tool().kind, gui::Tool::Kind::None) << "a letter was taken as a shortcut";
    typeExposure("1000");
    EXPECT_EQ(exposure(), 18);

    auto& slider = driver->control<gui::Slider>("exposure", "ev");
    doubleClick(slider, slider.handleAt(-3));
    EXPECT_EQ(exposure(), start);
    EXPECT_EQ(steps().size(), 4);
}

TEST_F(Editing, ArrowKeysCanBeUndoneAtOnce) {
    const double start = exposure();
    driver->control("exposure", "ev").setFocus();
    keys("Right");
    EXPECT_NEAR(exposure(), start + 0.1, 1e-9);
    keys("Ctrl+Z");
    EXPECT_EQ(exposure(), start);
}

TEST_F(Editing, EditingFromAnEarlierStepKeepsTheLaterOnes) {
    typeExposure("1");
    typeExposure("2");
    clickStep(1);
    EXPECT_EQ(exposure(), 1);
    typeExposure("3");
    EXPECT_THAT(steps(),
                ElementsAre("Exposure +3.00 EV", "Exposure +2.00 EV", "Exposure +1.00 EV", "Original"));
    EXPECT_EQ(child<gui::HistoryList>(window()).item(1)->data(gui::HistoryList::placeRole).toInt(),
              static_cast<int>(gui::HistoryList::Place::Aside));
    clickStep(1);
    EXPECT_EQ(exposure(), 2);
}

TEST_F(Editing, ARestartBringsBackThePictureAndTheHistory) {
    dragSlider("exposure", "ev", 2);
    dragSlider("white_balance", "temperature", 4000);
    dragSlider("color", "saturation", -60);
    keys("Ctrl+Z");
    const QImage picture = shown();
    const std::vector<std::string> before = steps();

    restart();
    driver->open(photo);
    EXPECT_EQ(steps(), before);
    EXPECT_TRUE(samePicture(shown(), picture));
    keys("Ctrl+Shift+Z");
    EXPECT_NEAR(values("color").number("saturation"), -60, 1);
}

TEST_F(Editing, AStepIsOnDiskWithoutClosing) {
    typeExposure("1.25");
    waitUntil([&] { return std::filesystem::exists(sidecarPath(photo)); });
    EXPECT_EQ(openDocument(modulesWithGate(), driver->document().photo()).document.edit(),
              driver->document().edit());
}

TEST_F(Editing, ClosingInTheMiddleOfAGestureKeepsIt) {
    driver->control("exposure", "ev").setFocus();
    keys("Left");
    const double value = exposure();
    restart();
    driver->open(photo);
    EXPECT_EQ(exposure(), value);
    EXPECT_EQ(steps().size(), 2);
}

TEST_F(Editing, AModuleIsSwitchedResetDuplicatedAndRemoved) {
    const QImage original = shown();
    click(driver->control("tone_map", "switch"));
    EXPECT_FALSE(samePicture(shown(), original));
    click(driver->control("tone_map", "reset"));
    EXPECT_TRUE(samePicture(shown(), original));

    const double first = exposure();
    click(driver->control("exposure", "duplicate"));
    dragSlider("exposure_2", "ev", -2);
    EXPECT_NEAR(values("exposure_2").number("ev"), -2, 0.05);
    EXPECT_EQ(exposure(), first);
    click(driver->control("exposure_2", "close"));
    EXPECT_FALSE(window().findChild<QWidget*>("exposure_2"));
    EXPECT_TRUE(samePicture(shown(), original));
    EXPECT_THAT(steps(), ElementsAre("Remove Exposure 2", StartsWith("Exposure 2 -"), "Add Exposure 2",
                                     "Reset Tone map", "Tone map off", "Original"));
}

TEST_F(Editing, AnUnknownModuleGetsItsPanelFromItsTable) {
    dragSlider("gate", "bars", 7);
    click(child<QCheckBox>(driver->control("gate", "painted")), {6, 8});
    choose("gate", "wood", "ash");
    EXPECT_EQ(values("gate"), (Values{{"bars", 7.0}, {"painted", true}, {"wood", std::string("ash")}}));
    EXPECT_EQ(steps().size(), 4);
}

TEST_F(Editing, ACurveIsBentInOneStep) {
    const QImage original = shown();
    auto& curve = driver->control<gui::CurveEditor>("curves", "rgb");
    drag(curve, curve.pointAt(0.5, 0.5), curve.pointAt(0.5, 0.7));
    const NumberRows points = values("curves").rows("rgb");
    ASSERT_EQ(points.size(), 3);
    EXPECT_NEAR(points[1][1], 0.7, 0.01);
    EXPECT_EQ(steps().size(), 2);
    const QPoint middle = original.rect().center();
    EXPECT_GT(qGreen(shown().pixel(middle)), qGreen(original.pixel(middle)) + 20);
}

TEST_F(Editing, EachCurveHasItsOwnButton) {
    auto& editor = driver->control<gui::CurveEditor>("curves", "rgb");
    for (const char* key : {"luma", "red", "green", "blue"}) {
        click(child(editor, key));
        drag(editor, editor.pointAt(0.5, 0.5), editor.pointAt(0.5, 0.6));
        EXPECT_EQ(values("curves").rows(key).size(), 3) << key;
    }
    EXPECT_EQ(values("curves").rows("rgb").size(), 2);
}

TEST_F(Editing, AutoIsOneStep) {
    driver->window().editor().set("exposure", {{"ev", -4.0}});
    const Edit before = driver->document().edit();
    keys("Ctrl+U");
    waitUntil([&] { return steps().size() == 3; });
    EXPECT_THAT(steps(), testing::Contains("Auto"));
    EXPECT_GT(exposure(), -1);
    EXPECT_TRUE(driver->document().edit().find("tone")->enabled);
    keys("Ctrl+Z");
    EXPECT_EQ(driver->document().edit(), before);
}

TEST_F(Editing, TheWhitePickerMakesItsSpotGrey) {
    const QPoint middle = shown().rect().center();
    const QColor warm = shown().pixelColor(middle);
    ASSERT_GT(warm.red(), warm.blue() + 20);
    keys("W");
    click(canvas(), onCanvas(greyCard));
    waitUntil([&] { return steps().size() == 2; });
    const QColor grey = shown().pixelColor(middle);
    EXPECT_NEAR(grey.red(), grey.green(), 1);
    EXPECT_NEAR(grey.blue(), grey.green(), 1);
    EXPECT_EQ(window().editor().tool().kind, gui::Tool::Kind::None);
}

TEST_F(Editing, AValueThatIsNotUsedAsTypedGetsANotice) {
    auto& slider = driver->control<gui::Slider>("nlmeans", "search");
    click(slider, slider.valueArea().center());
    typeText(window(), "4");
    keys("Return");
    EXPECT_THAT(banner(), testing::HasSubstr("4 is rounded up to 5"));
}

TEST_F(Editing, AWholePicturePickerActsAtOnceAndThenTakesABox) {
    click(driver->control("log_profile", "picker"));
    waitUntil([&] { return steps().size() == 2; });
    const double wholeGrey = values("log_profile").number("grey_percent");
    drag(canvas(), onCanvas({0.02, 0.02}), onCanvas({0.15, 0.15}));
    waitUntil([&] { return steps().size() == 3; });
    EXPECT_LT(values("log_profile").number("grey_percent"), wholeGrey / 2);
}

} // namespace

} // namespace calotype::test
