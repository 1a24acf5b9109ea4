#include "app/gui/tools/crop_tool.h"
#include "app/gui/window/viewer.h"
#include "tests/gui/cases/window_test.h"

#include <QCheckBox>

#include <random>

namespace calotype::test {

namespace {

class Cropping : public WindowTest {
protected:
    void startTool() {
        keys("R");
        driver->settle();
    }
    QRectF frame() { return window().viewer().cropTool()->frame(); }
    Geometry geometry() {
        return geometryOf(driver->document().registry(),
                          {.photo = driver->document().photo(), .edit = driver->document().edit()});
    }
    double ratio() { return static_cast<double>(geometry().frame().width) / geometry().frame().height; }
};

TEST_F(Cropping, DraggedCornersCropTheExportAndComputeNothing) {
    click(child<QCheckBox>(driver->control("output", "dither")), {6, 8});
    const QImage whole = exported();
    shown();
    startTool();
    const std::uint64_t request = canvas().preview().wanted();
    drag(canvas(), frame().topLeft(), onCanvas({0.25, 0.1}));
    drag(canvas(), frame().bottomRight(), onCanvas({0.75, 0.6}));
    EXPECT_EQ(canvas().preview().wanted(), request);
    EXPECT_EQ(steps().size(), 4);
    keys("Return");

    const Rect crop = geometry().frame();
    EXPECT_NEAR(crop.x, 300, 3);
    EXPECT_NEAR(crop.y, 80, 3);
    EXPECT_NEAR(crop.right(), 900, 3);
    EXPECT_NEAR(crop.bottom(), 480, 3);
    const QImage expected = whole.copy(crop.x, crop.y, crop.width, crop.height);
    EXPECT_TRUE(samePicture(shown(), expected));
    EXPECT_TRUE(samePicture(exported(), expected));
}

TEST_F(Cropping, ThePanelComesBackToWhereItWas) {
    const QWidget& temperature = driver->control("white_balance", "temperature");
    const QPoint before = temperature.mapTo(&window(), QPoint());
    startTool();
    EXPECT_LT(temperature.mapTo(&window(), QPoint()).y(), before.y());
    keys("Return");
    driver->settle();
    EXPECT_EQ(temperature.mapTo(&window(), QPoint()), before);
}

TEST_F(Cropping, PresetAndLockedRatiosHoldWhileDragging) {
    startTool();
    choose("crop", "aspect", "16:9");
    drag(canvas(), frame().bottomRight(), onCanvas({0.6, 0.4}));
    EXPECT_NEAR(geometry().frame().width, 720, 3);
    EXPECT_NEAR(ratio(), 16.0 / 9, 0.005);
    keys("X");
    EXPECT_NEAR(ratio(), 9.0 / 16, 0.005);

    choose("crop", "aspect", "free");
    drag(canvas(), frame().bottomRight(), onCanvas({0.9, 0.7}));
    const double freely = ratio();
    EXPECT_GT(freely, 1);
    choose("crop", "aspect", "locked");
    drag(canvas(), frame().bottomRight(), onCanvas({0.5, 0.5}));
    EXPECT_NEAR(ratio(), freely, 0.005);
}

TEST_F(Cropping, LockingKeepsTheShapeOfAPreset) {
    startTool();
    choose("crop", "aspect", "1:1");
    const Rect square = geometry().frame();
    EXPECT_EQ(square.size(), (Size{800, 800}));
    choose("crop", "aspect", "locked");
    EXPECT_EQ(geometry().frame(), square);
}

TEST_F(Cropping, AFrameIsDrawnAndThenMovedNoFurtherThanThePicture) {
    startTool();
    drag(canvas(), onCanvas({0.6, 0.6}), onCanvas({0.3, 0.3}));
    const Size size = geometry().frame().size();
    EXPECT_NEAR(size.width, 360, 3);
    drag(canvas(), frame().center(), onCanvas({1, 1}));
    EXPECT_EQ(geometry().frame(), (Rect{1200 - size.width, 800 - size.height, size.width, size.height}));
}

TEST_F(Cropping, ADrawnLineBecomesLevel) {
    click(driver->control("crop", "straighten"));
    driver->settle();
    drag(canvas(), {100, 300}, {500, 335});
    EXPECT_NEAR(values("crop").number("angle"), -5, 0.01);
    EXPECT_EQ(window().editor().tool().kind, gui::Tool::Kind::Crop);
    EXPECT_EQ(steps().size(), 2);
}

TEST_F(Cropping, EscapeGoesBackToTheCropBefore) {
    const Edit before = driver->document().edit();
    startTool();
    drag(canvas(), frame().topLeft(), onCanvas({0.3, 0.3}));
    drag(canvas(), onCanvas({0.05, 0.5}), onCanvas({0.05, 0.4}));
    EXPECT_GT(values("crop").number("angle"), 3);
    keys("Esc");
    EXPECT_EQ(driver->document().edit(), before);
    EXPECT_FALSE(window().viewer().cropTool());
}

TEST_F(Cropping, TurnsAndFlipsActOnThePictureAsItIsSeen) {
    click(child<QCheckBox>(driver->control("output", "dither")), {6, 8});
    window().editor().set("crop", {{"box", Numbers{0.1, 0.2, 0.4, 0.5}}});
    QImage expected = shown();
    const std::vector<std::pair<QString, QTransform>> moves{
        {"turn-right", QTransform().rotate(90)},         {"flip-horizontal", QTransform::fromScale(-1, 1)},
        {"turn-right", QTransform().rotate(90)},         {"turn-left", QTransform().rotate(-90)},
        {"flip-vertical", QTransform::fromScale(1, -1)}, {"turn-left", QTransform().rotate(-90)}};
    for (const auto& [button, transform] : moves) {
        click(driver->control("crop", button));
        expected = expected.transformed(transform);
        EXPECT_TRUE(samePicture(shown(), expected)) << button.toStdString();
    }
    window().editor().set("crop", {{"angle", 4.0}});
    click(driver->control("crop", "flip-vertical"));
    EXPECT_EQ(values("crop").number("angle"), -4);
}

TEST(CropBounds, NoDragLeavesThePictureOrChangesALockedRatio) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> place(-900, 1500);
    std::uniform_int_distribution<int> side(-1, 1);
    for (const double angle : {0.0, 3.0, -17.0, 45.0}) {
        const gui::CropBounds bounds{{600, 400}, angle};
        Edges crop = keptInside({0, 0, 600, 400}, bounds.picture, angle);
        for (int i = 0; i < 400; ++i) {
            const gui::Grip grip{side(random), side(random)};
            const Point to{place(random), place(random)};
            const double shape = crop.width() / crop.height();
            const std::optional<double> ratio = i % 2 == 0 ? std::optional(shape) : std::nullopt;
            crop = grip == gui::Grip() ? bounds.moved(crop, to) : bounds.resized(crop, grip, to, ratio);
            const Edges barelySmaller{crop.left + 1e-4, crop.top + 1e-4, crop.right - 1e-4,
                                      crop.bottom - 1e-4};
            ASSERT_TRUE(liesInside(barelySmaller, bounds.picture, angle)) << angle << " " << i;
            ASSERT_GE(std::min(crop.width(), crop.height()), 1);
            ASSERT_NEAR(crop.width() / crop.height(), ratio.value_or(crop.width() / crop.height()), 1e-6);
        }
    }
}

} // namespace

} // namespace calotype::test
