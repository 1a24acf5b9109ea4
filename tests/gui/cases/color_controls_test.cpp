#include "app/gui/controls/color_wheel.h"
#include "app/gui/controls/slider.h"
#include "app/gui/tools/drag_tool.h"
#include "app/gui/widgets/tab_row.h"
#include "tests/gui/cases/window_test.h"
#include "tests/support/dng_writer.h"

#include <QTest>

namespace calotype::test {

namespace {

class ColorControls : public WindowTest {
protected:
    static constexpr QPointF blueSky{0.5, 0.15};
    static constexpr QPointF greyWall{0.5, 0.5};
    static constexpr QPointF redFloor{0.5, 0.85};

    ColorControls() { photo = folder / "bands.dng"; }

    void SetUp() override {
        writeDng(photo, {.size = {300, 240}}, [](int, int y) {
            return std::array<Vector3, 3>{{{0.05, 0.1, 0.3}, {0.2, 0.2, 0.2}, {0.3, 0.03, 0.03}}}.at(
                std::clamp(y / 80, 0, 2));
        });
        openAfresh();
    }

    gui::TabRow& tabs(const QString& instance) {
        return dynamic_cast<gui::TabRow&>(driver->control<QTabBar>(instance, {}));
    }
    void clickTab(const QString& instance, int tab) {
        click(tabs(instance), tabs(instance).tabRect(tab).center());
    }
    gui::ColorWheel& wheel() {
        return driver->control<gui::ColorWheel>("color_grading", "midtones_hue-wheel");
    }
    std::pair<double, double> tint() {
        return {values("color_grading").number("midtones_hue"),
                values("color_grading").number("midtones_saturation")};
    }
    QColor shownAt(QPointF fraction) {
        const QImage picture = shown();
        return picture.pixelColor(fraction.x() * picture.width(), fraction.y() * picture.height());
    }
    void dragUpFrom(QPointF fraction, double share) {
        drag(canvas(), onCanvas(fraction),
             onCanvas(fraction) - QPointF(0, share * gui::DragTool::fullTravel));
    }
};

TEST_F(ColorControls, TabsShowOneSetOfSlidersAndMarkThoseInUse) {
    const QWidget& hue = driver->control("color_mixer", "blue_hue");
    const QWidget& luminance = child(driver->panel("color_mixer"), "blue_luminance");
    EXPECT_FALSE(luminance.isVisible());
    clickTab("color_mixer", 2);
    EXPECT_TRUE(luminance.isVisible() && !hue.isVisible());
    EXPECT_EQ(steps().size(), 1);

    dragSlider("color_mixer", "blue_luminance", -50);
    EXPECT_THAT(steps().front(), testing::StartsWith("Blue luminance -"));
    gui::TabRow& row = tabs("color_mixer");
    EXPECT_TRUE(row.mark(2).isValid() && !row.mark(0).isValid() && !row.mark(1).isValid());
    keys("Ctrl+Z");
    EXPECT_FALSE(row.mark(2).isValid());

    turnWheel(row, 1);
    EXPECT_EQ(row.currentIndex(), 2);
    row.setFocus();
    keys("Left");
    EXPECT_TRUE(child(driver->panel("color_mixer"), "blue_saturation").isVisible());
}

TEST_F(ColorControls, AWheelTintsTowardTheColourUnderItsHandleInOneStep) {
    drag(wheel(), wheel().handleAt(0, 0), wheel().handleAt(240, 60));
    EXPECT_NEAR(tint().first, 240, 2);
    EXPECT_NEAR(tint().second, 60, 2);
    EXPECT_EQ(steps().size(), 2);
    EXPECT_EQ(driver->control<gui::Slider>("color_grading", "midtones_hue").value(), tint().first);
    EXPECT_NEAR(shownAt(greyWall).hsvHue(), 240, 10);
    const QPoint onDisc = (wheel().handleAt(120, 85) * wheel().devicePixelRatio()).toPoint();
    EXPECT_NEAR(driver->onScreen(wheel()).pixelColor(onDisc).hsvHue(), 120, 4);

    doubleClick(wheel(), wheel().handleAt(30, 30));
    EXPECT_EQ(tint(), std::pair(0.0, 0.0));
}

TEST_F(ColorControls, AWheelKeepsItsHueWithCtrlAndTakesKeys) {
    window().editor().set("color_grading", {{"midtones_hue", 5.0}, {"midtones_saturation", 20.0}});
    QTest::mouseClick(&wheel(), Qt::LeftButton, Qt::ControlModifier, wheel().handleAt(65, 100).toPoint());
    EXPECT_EQ(tint().first, 5);
    EXPECT_NEAR(tint().second, 50, 2);

    const double saturation = tint().second;
    wheel().setFocus();
    keys("Shift+Left");
    keys("Up");
    EXPECT_EQ(tint(), std::pair(355.0, saturation + 1));
    keys("Ctrl+Z");
    EXPECT_EQ(tint(), std::pair(5.0, 20.0));
}

TEST_F(ColorControls, DraggingOnThePictureMovesThatColourInTheShownTab) {
    const QColor sky = shownAt(blueSky);
    const QColor floor = shownAt(redFloor);
    clickTab("color_mixer", 2);
    click(driver->control("color_mixer", "target"));
    dragUpFrom(blueSky, -0.3);
    waitUntil([&] { return steps().size() == 2; });

    double moved = 0;
    for (const auto& [key, value] : values("color_mixer")) {
        moved += std::get<double>(value);
        EXPECT_TRUE(std::get<double>(value) == 0 || key.ends_with("_luminance")) << key;
    }
    EXPECT_NEAR(moved, -60, 1);
    EXPECT_LT(shownAt(blueSky).lightness(), sky.lightness() - 15);
    EXPECT_EQ(shownAt(redFloor), floor);

    // The tool stays, and the next drag is another step.
    dragUpFrom(redFloor, 0.2);
    waitUntil([&] { return steps().size() == 3; });
    EXPECT_GT(shownAt(redFloor).lightness(), floor.lightness() + 5);
    keys("Esc");
    EXPECT_EQ(window().editor().tool().kind, gui::Tool::Kind::None);
}

TEST_F(ColorControls, AClickOrADragOnGreyChangesNothing) {
    click(driver->control("monochrome", "target"));
    click(canvas(), onCanvas(blueSky));
    dragUpFrom(greyWall, 0.2);
    waitUntil([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), testing::HasSubstr("That spot is grey"));
    EXPECT_EQ(driver->document().edit(), window().editor().defaultLook());
}

} // namespace

} // namespace calotype::test
