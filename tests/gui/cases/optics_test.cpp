#include "app/gui/tools/guides_tool.h"
#include "app/gui/window/viewer.h"
#include "tests/gui/cases/window_test.h"
#include "tests/support/dng_writer.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace calotype::test {

namespace {

class Guiding : public WindowTest {
protected:
    void startTool() {
        click(driver->control("perspective", "drawGuides"));
        driver->settle();
    }
    void draw(QPointF from, QPointF to) {
        drag(canvas(), onCanvas(from), onCanvas(to));
        driver->settle();
    }
    void drawLeaningPair() {
        draw({0.3, 0.3}, {0.26, 0.7});
        draw({0.68, 0.3}, {0.73, 0.7});
    }
    const gui::GuidesTool& tool() { return *window().viewer().guidesTool(); }
    std::size_t count() { return values("perspective").numbers("guides").size() / 4; }
    bool isCorrected() { return canvas().shownGeometry()->isCorrected(); }
};

TEST_F(Guiding, DrawnLinesBecomeUprightAndLevel) {
    startTool();
    draw({0.3, 0.3}, {0.26, 0.7});
    EXPECT_FALSE(isCorrected());
    draw({0.68, 0.3}, {0.73, 0.7});
    draw({0.35, 0.2}, {0.6, 0.22});
    draw({0.35, 0.8}, {0.6, 0.79});
    draw({0.5, 0.4}, {0.52, 0.6});
    const std::vector<QLineF> lines = tool().lines();
    ASSERT_EQ(lines.size(), 4U);
    for (std::size_t i = 0; i < 4; ++i) {
        EXPECT_NEAR(i < 2 ? lines[i].dx() : lines[i].dy(), 0, 0.01);
        EXPECT_GT(lines[i].length(), 50);
    }
    EXPECT_EQ(steps().size(), 5);

    keys("Return");
    EXPECT_FALSE(window().viewer().guidesTool());
    const QImage corrected = shown();
    restart();
    driver->open(photo);
    EXPECT_TRUE(samePicture(shown(), corrected));
}

TEST_F(Guiding, AnEndIsMovedAndAGuideRemoved) {
    startTool();
    drawLeaningPair();
    const Numbers before = values("perspective").numbers("guides");
    const QPointF end = tool().lines()[0].p2();
    drag(canvas(), end + QPointF(2, 2), end + QPointF(22, 2));
    driver->settle();
    Numbers after = values("perspective").numbers("guides");
    ASSERT_EQ(after.size(), 8U);
    EXPECT_GT(after[2], before[2] + 0.01);
    std::copy_n(before.begin() + 2, 2, after.begin() + 2);
    EXPECT_EQ(after, before);
    EXPECT_NEAR(tool().lines()[0].dx(), 0, 0.01);

    doubleClick(canvas(), tool().lines()[0].center());
    driver->settle();
    EXPECT_EQ(values("perspective").numbers("guides"), Numbers(before.begin() + 4, before.end()));
    EXPECT_FALSE(isCorrected());
    click(driver->control("perspective", "clearGuides"));
    EXPECT_EQ(count(), 0U);
}

TEST_F(Guiding, GuidesTakeOverFromStraighteningUntilEscape) {
    window().editor().set("crop", {{"angle", 3.0}, {"turn", std::string("90")}});
    const Edit before = driver->document().edit();
    startTool();
    drawLeaningPair();
    EXPECT_EQ(values("crop").number("angle"), 0);
    EXPECT_NEAR(tool().lines()[1].dx(), 0, 0.01);
    keys("Esc");
    EXPECT_EQ(driver->document().edit(), before);
    EXPECT_FALSE(window().viewer().guidesTool());
}

TEST_F(Guiding, AClickDrawsNothingAndCrossedGuidesAreExplained) {
    startTool();
    click(canvas(), onCanvas({0.1, 0.1}));
    EXPECT_EQ(count(), 0U);
    draw({0.4, 0.2}, {0.6, 0.8});
    draw({0.6, 0.2}, {0.4, 0.8});
    EXPECT_FALSE(isCorrected());
    EXPECT_TRUE(tool().advice().contains("cross"));
}

class ChoosingALens : public WindowTest {
protected:
    QPushButton& name() { return driver->control<QPushButton>("lens", "lensName"); }
};

TEST_F(ChoosingALens, ThePanelSaysWhichLensWasFound) {
    EXPECT_EQ(name().text(), "No lens found");
    const std::filesystem::path other = folder / "compact.dng";
    writeDng(other, {.tags = {{271, DngTag::text("Panasonic")},
                              {272, DngTag::text("DMC-LX7")},
                              {37386, {DngTag::Rational, {4.7}}}}});
    driver->open(other);
    EXPECT_TRUE(name().toolTip().contains("DMC-LX7"));
    EXPECT_TRUE(driver->control<QLabel>("lens", "lensKnowledge").text().contains("distortion"));
    EXPECT_TRUE(canvas().shownGeometry()->isCorrected());
}

TEST_F(ChoosingALens, ASearchFindsOneAndItCorrectsThePicture) {
    click(name());
    auto& dialog = child<QDialog>(driver->panel("lens"));
    activate(dialog);
    typeText(dialog, "canon 24-105 f/4L");
    pressKeys(dialog, "Down");
    pressKeys(dialog, "Return");
    driver->settle();
    EXPECT_EQ(steps().size(), 2);
    EXPECT_THAT(steps(), testing::Contains("Lens: Canon EF 24-105mm f/4L IS USM"));
    EXPECT_TRUE(canvas().shownGeometry()->isCorrected());
}

} // namespace

} // namespace calotype::test
