#include "app/gui/compare/compare_view.h"
#include "app/gui/compare/heat_legend.h"
#include "app/gui/panels/navigator.h"
#include "app/gui/style/wording.h"
#include "tests/gui/cases/compare_fixture.h"
#include "tests/gui/cases/gate.h"

#include <QLabel>

#include <cmath>

namespace calotype::test {

namespace {

using testing::HasSubstr;

/// The original against one stop more.
class Comparing : public CompareFixture {
protected:
    void SetUp() override {
        openPicture(original);
        setExposure(1);
    }

    void openAtActualSize() {
        keys("Z");
        keys("Shift+C");
        settleComparison();
    }

    /// Whether the screen has the picture's own pixels in a strip that is clear of labels and cards.
    /// `from` and `to` are fractions of the pane's width, and `shift` is in the screen's pixels.
    testing::AssertionResult showsIn(double from, double to, const QImage& picture, int shift = 0) {
        const QImage screen = onPane();
        const QRect strip(qRound(from * screen.width()), screen.height() / 4,
                          qRound((to - from) * screen.width()), screen.height() / 3);
        const QRect place = pane().placement().picture.translated(shift, 0);
        const QImage zoomed = picture.scaled(place.size(), Qt::IgnoreAspectRatio, Qt::FastTransformation);
        return samePicture(screen.copy(strip), zoomed.copy(strip.translated(-place.topLeft())));
    }

    const QImage original = stripes({photoSize.width, photoSize.height});
    const QImage brighter = exposed(original, 1);
};

TEST_F(Comparing, TheSplitShowsEachSidesOwnPixelsAndIsDragged) {
    openAtActualSize();
    EXPECT_EQ(titleOfSide(0), "Original");
    EXPECT_EQ(titleOfSide(1), "Current");
    EXPECT_TRUE(showsIn(0, 0.49, original));
    EXPECT_TRUE(showsIn(0.51, 1, brighter));

    const gui::View before = pane().view();
    drag(pane(), {pane().width() / 2.0, 100}, {pane().width() / 5.0, 100});
    EXPECT_EQ(pane().view(), before);
    EXPECT_TRUE(showsIn(0, 0.19, original));
    EXPECT_TRUE(showsIn(0.21, 1, brighter));
    keys("Right");
    keys("X");
    settleComparison();
    EXPECT_TRUE(showsIn(0, 0.215, brighter));
    EXPECT_TRUE(showsIn(0.235, 1, original));
}

TEST_F(Comparing, SideBySideZoomsAndPansAsOneAndHandsTheViewBack) {
    keys("Shift+C");
    keys("2");
    settleComparison();
    const QPointF overB = paneAt({700, 400}) + QPointF(pane().width() / 2.0 + 1, 0);
    click(pane(), overB);
    EXPECT_EQ(pane().view().zoom, 1);
    EXPECT_LT((paneAt({700, 400}) + QPointF(pane().width() / 2.0 + 1, 0) - overB).manhattanLength(), 8);
    keys("Ctrl++");
    const QRect before = pane().placement().picture;
    drag(pane(), overB, overB - QPointF(40, 20));
    EXPECT_EQ(pane().placement().picture, before.translated(QPoint(-40, -20) * pane().devicePixelRatio()));
    settleComparison();

    const int width = onPane().width();
    EXPECT_EQ(pane().view().zoom, 2);
    EXPECT_TRUE(showsIn(0, 0.49, original));
    EXPECT_TRUE(showsIn(0.51, 1, brighter, width - (width - 2) / 2));
    EXPECT_THAT(readout("scope"), HasSubstr("visible part only"));

    click(child<gui::Navigator>(window()));
    EXPECT_NEAR(pane().view().center.x(), 0.5, 0.01);
    const gui::View last = pane().view();
    keys("Esc");
    EXPECT_TRUE(canvas().isVisible());
    EXPECT_EQ(canvas().view(), last);
    keys("Z");
    EXPECT_EQ(canvas().view().zoom, std::nullopt);
}

TEST_F(Comparing, FlickerRunsByItselfUntilTheKeyTakesOver) {
    openAtActualSize();
    keys("3");
    waitUntil([&] { return pane().flickerSide() == 1; });
    EXPECT_TRUE(showsIn(0, 1, brighter));
    keys("Space");
    const std::size_t side = pane().flickerSide();
    EXPECT_TRUE(showsIn(0, 1, side == 0 ? original : brighter));
    keys("Space");
    EXPECT_TRUE(showsIn(0, 1, side == 0 ? brighter : original));
    keys("C");
    EXPECT_FALSE(pane().isVisible());
}

TEST_F(Comparing, TheHeatMapAndItsLegendFollowTheGain) {
    openAtActualSize();
    const auto heat = [&](double gain) {
        QImage map = original;
        std::array<QRgb, 256> colors{};
        std::array<double, 256> errors{};
        for (int code = 0; code < 256; ++code) {
            errors.at(code) = exposedCode(code, 2) - code;
            colors.at(code) = heatOf(errors.at(code), gain);
        }
        for (int y = 0; y < map.height(); ++y) {
            for (int x = 0; x < map.width(); ++x) {
                const QRgb at = original.pixel(x, y);
                const int worst = std::ranges::max({qRed(at), qGreen(at), qBlue(at)}, {},
                                                   [&](int code) { return errors.at(code); });
                map.setPixel(x, y, colors.at(worst));
            }
        }
        return map;
    };
    keys("4");
    EXPECT_TRUE(showsIn(0, 1, heat(4)));
    // The largest error is 68 codes.
    keys("]");
    waitUntil([&] { return child<QLabel>(pane(), "gain").text() == "Gain ×8"; });
    keys("Shift+A");
    waitUntil([&] { return child<QLabel>(pane(), "gain").text() == "Gain ×2"; });
    EXPECT_TRUE(showsIn(0, 1, heat(2)));
    const auto& legend = child<gui::HeatLegend>(pane());
    EXPECT_THAT(legend.accessibleDescription().toStdString(), HasSubstr("128 codes"));

    // Qt ignores a key that two actions claim.
    QStringList claimed;
    for (const QAction* action : window().actions()) {
        if (action->isEnabled() && !action->shortcut().isEmpty())
            claimed << QKeySequence::listToString(action->shortcuts()).split("; ");
    }
    EXPECT_EQ(QStringList(claimed).removeDuplicates(), 0) << claimed.join(" ").toStdString();
}

TEST_F(Comparing, ItFollowsSlidersAndUndoAndNeverPassesTheOldForTheNew) {
    openAtActualSize();
    const std::string largest = readout("largest");
    {
        const ClosedGate gate;
        dragSlider("exposure", "ev", -1);
        drag(pane(), {100, 100}, {100, 110});
        EXPECT_EQ(pane().status(), "Out of date");
        EXPECT_EQ(readout("verdict"), "Measuring…");
        EXPECT_TRUE(showsIn(0.51, 1, brighter));
        EXPECT_FALSE(child<QAction>(window(), "compareWorst").isEnabled());
    }
    settleComparison();
    EXPECT_TRUE(showsIn(0.51, 1, exposed(original, exposure())));
    EXPECT_NE(readout("largest"), largest);
    keys("Ctrl+Z");
    settleComparison();
    EXPECT_EQ(readout("largest"), largest);
    click(*history().viewport(), historyRow(2));
    settleComparison();
    EXPECT_EQ(readout("verdict"), "A and B are identical in this part");
    EXPECT_EQ(readout("psnr"), "∞");
}

TEST_F(Comparing, StepsWithOtherCropsLineUpInTheCropOfB) {
    window().editor().set("crop", {{"box", Numbers{0.25, 0.25, 0.5, 0.5}}, {"turn", std::string("180")}});
    chooseFromRowMenu(1, "Compare with current");
    settleComparison();
    EXPECT_EQ(titleOfSide(0), "1. Exposure +1.00 EV");
    EXPECT_EQ(readout("largest"), "0");
    EXPECT_THAT(readout("scope"), testing::AllOf(HasSubstr("300 × 200"), HasSubstr("B’s crop")));

    chooseSide("sideB", "Original");
    chooseSide("sideA", "Current");
    settleComparison();
    EXPECT_THAT(readout("scope"), HasSubstr("1200 × 800"));
    EXPECT_EQ(pane().pictures()->job.pairing->frameOfA.boundingRect(), QRectF(0.5, 0.5, 0.25, 0.25));
    keys("Z");
    settleComparison();
    EXPECT_TRUE(showsIn(0, 0.45, brighter));
}

TEST_F(Comparing, AnotherPhotoOrAToolEndsItEvenInMidWork) {
    const std::filesystem::path other = folder / "other.png";
    ASSERT_TRUE(stripes({64, 48}).save(gui::pathText(other)));
    driver->settle();
    {
        const ClosedGate gate;
        keys("Shift+C");
        waitUntil(ClosedGate::holdsRender);
        window().editor().open(other);
        waitUntil([&] { return !window().editor().isOpening(); });
        EXPECT_TRUE(canvas().isVisible());
        keys("Shift+C");
    }
    settleComparison();
    EXPECT_THAT(readout("scope"), HasSubstr("64 × 48"));
    keys("R");
    EXPECT_TRUE(canvas().isVisible());
    keys("Shift+C");
    EXPECT_TRUE(pane().isVisible());
}

using ComparingLargePictures = CompareFixture;

TEST_F(ComparingLargePictures, OnePixelInMillionsShowsAndIsFound) {
    // Large enough for two bands. Exposure leaves black alone.
    QImage picture(3200, 2000, QImage::Format_RGB32);
    picture.fill(Qt::black);
    const QPoint bad(2001, 1203);
    picture.setPixel(bad, qRgb(100, 100, 100));
    picture.setPixel(50, 50, qRgb(30, 30, 30));
    openPicture(picture);
    setExposure(1);
    keys("Shift+C");
    keys("4");
    settleComparison();

    const double error = exposedCode(100, 2) - 100;
    const double lesser = exposedCode(30, 2) - 30;
    EXPECT_THAT(readout("scope"), HasSubstr("The whole picture, at full size: 3200 × 2000"));
    EXPECT_NEAR(figure("largest"), error, 0.05);
    EXPECT_NEAR(figure("psnr"), 10 * std::log10(255 * 255 * 6.4e6 / (error * error + lesser * lesser)), 0.05);
    EXPECT_EQ(readout("past"), "0.00003%");
    const QPointF onScreen = paneAt(bad) * pane().devicePixelRatio();
    EXPECT_EQ(onPane().pixel(static_cast<int>(onScreen.x()), static_cast<int>(onScreen.y())),
              heatOf(error, 4));

    keys("Shift+W");
    settleComparison();
    EXPECT_EQ(pane().view().zoom, 16);
    EXPECT_LT((paneAt(bad) - QRectF(pane().rect()).center()).manhattanLength(), 2);
    ASSERT_EQ(card().size(), 4);
    EXPECT_EQ(card()[0], "Pixel 2001, 1203");
    EXPECT_NEAR(card()[1].split('\t')[1].toDouble(), 100, 0.002);
    EXPECT_NEAR(card()[3].split('\t')[3].toDouble(), error, 0.002);
    // The marker's ring.
    const double radius = 12 + 7 * pane().devicePixelRatio();
    EXPECT_GT(qGray(onPane().pixel((paneAt(bad) * pane().devicePixelRatio() + QPointF(radius, 0)).toPoint())),
              100);
}

TEST(ComparePool, AveragesColoursByAreaAndKeepsTheWorstErrorAcrossBands) {
    gui::Pool pool({3, 3}, {2, 2}, {1, 0, 1, 2});
    ASSERT_EQ(pool.source(), (Rect{1, 0, 2, 3}));
    for (int y = 0; y < 3; ++y) {
        PixelBuffer light({2, 1}, rgbFloat);
        PixelBuffer errors({2, 1}, {SampleType::F32, 1});
        for (int x = 0; x < 2; ++x) {
            std::fill_n(light.row<float>(0) + std::ptrdiff_t{3} * x, 3, 9.0F * x + 90.0F * y);
            errors.row<float>(0)[x] = x == 0 && y == 2 ? 7 : 1;
        }
        pool.add(light, light, errors);
    }
    const gui::Pool::Result result = pool.take();
    EXPECT_FLOAT_EQ(*result.pictures[0].row<float>(0), 6 + 30);
    EXPECT_FLOAT_EQ(*result.pictures[1].row<float>(1), 6 + 150);
    EXPECT_EQ(*result.errors.row<float>(0), 1);
    EXPECT_EQ(*result.errors.row<float>(1), 7);
    EXPECT_EQ(QPoint(result.worst[1].x, result.worst[1].y), QPoint(1, 2));
}

} // namespace

} // namespace calotype::test
