#include "app/gui/style/wording.h"
#include "app/gui/widgets/height_grip.h"
#include "app/gui/widgets/histogram_view.h"
#include "app/gui/widgets/scope_area.h"
#include "tests/gui/cases/window_test.h"

#include <QToolButton>

namespace calotype::test {

namespace {

class ScopeViews : public WindowTest {
protected:
    void SetUp() override {}

    void openPicture(const QString& name, const std::function<QRgb(int x)>& colorAt) {
        QImage picture(256, 96, QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixel(x, y, colorAt(x));
        }
        photo = folder / name.toStdString();
        ASSERT_TRUE(picture.save(gui::pathText(photo)));
        driver ? driver->open(photo) : openAfresh();
        awaitOverview();
    }

    void awaitOverview() {
        waitUntil([&] { return child<gui::HistogramView>(window()).histogram() != Histogram(); });
    }

    gui::ScopeArea& area() { return child<gui::ScopeArea>(window()); }
    gui::ScopeView& scope() { return child<gui::ScopeView>(area()); }
    void chooseScope(const QString& name) { click(child<QToolButton>(area(), name)); }

    QImage traced() {
        driver->settle();
        waitUntil([&] { return scope().isVisible() && scope().isCurrent(); });
        driver->settle();
        return driver->onScreen(scope());
    }

    /// The level of the brightest point in one column of a plot, from 0 to 1.
    static double levelAt(const QImage& screen, QRect plot, double across) {
        const int x = plot.x() + qRound(across * (plot.width() - 1));
        int brightest = plot.top();
        for (int y = plot.top(); y <= plot.bottom(); ++y) {
            if (screen.pixelColor(x, y).value() > screen.pixelColor(x, brightest).value())
                brightest = y;
        }
        return (plot.bottom() - brightest) / (plot.height() - 1.0);
    }
};

TEST_F(ScopeViews, TheWaveformOfARampIsADiagonalAndFollowsTheEdit) {
    openPicture("ramp.png", [](int x) { return qRgb(x, x, x); });
    chooseScope("waveform");
    const QImage plain = traced();
    const QRect plot = scope().plots().at(0);
    for (const double across : {0.0, 0.1, 0.4, 0.6, 0.9, 1.0})
        EXPECT_NEAR(levelAt(plain, plot, across), across, 0.015);

    dragSlider("exposure", "ev", 2);
    waitUntil([&] { return levelAt(driver->onScreen(scope()), plot, 0.4) > 0.7; });
    openPicture("grey.png", [](int) { return qRgb(102, 102, 102); });
    EXPECT_NEAR(levelAt(traced(), plot, 0.9), 0.4, 0.015);
}

TEST_F(ScopeViews, TheParadeShowsRedGreenAndBlueInTurn) {
    openPicture("tints.png", [](int x) { return qRgb(x, 153, 255 - x); });
    chooseScope("parade");
    const QImage screen = traced();
    const std::vector<QRect> plots = scope().plots();
    ASSERT_EQ(plots.size(), 3);
    EXPECT_NEAR(levelAt(screen, plots[0], 0.2), 0.2, 0.02);
    EXPECT_NEAR(levelAt(screen, plots[1], 0.2), 0.6, 0.02);
    EXPECT_NEAR(levelAt(screen, plots[2], 0.2), 0.8, 0.02);
}

TEST_F(ScopeViews, BarsLightTheVectorscopesTargetsAndGreyItsMiddle) {
    const std::array bars{qRgb(191, 191, 0), qRgb(0, 191, 191), qRgb(0, 191, 0),
                          qRgb(191, 0, 191), qRgb(191, 0, 0),   qRgb(0, 0, 191)};
    openPicture("bars.png", [&](int x) { return bars[x * 6 / 256]; });
    chooseScope("vectorscope");
    const auto lightAt = [&](const QImage& screen, QColor color) {
        const QPointF place = scope().placeOf(cbCrOf(color.redF(), color.greenF(), color.blueF()));
        return screen.pixelColor(static_cast<int>(place.x()), static_cast<int>(place.y())).value();
    };
    const QImage colorful = traced();
    for (const QRgb bar : bars)
        EXPECT_GT(lightAt(colorful, bar), 220) << std::hex << bar;
    EXPECT_LT(lightAt(colorful, Qt::white), 60);

    const QColor tan(200, 150, 130);
    openPicture("tan.png", [&](int x) { return x < 128 ? tan.rgb() : qRgb(x, x, x); });
    EXPECT_GT(lightAt(traced(), Qt::white), 220);
    const double reach = scope().placeOf({0.1, 0}).x() - scope().placeOf({}).x();
    chooseScope("magnify");
    const QImage magnified = traced();
    EXPECT_NEAR(scope().placeOf({0.1, 0}).x() - scope().placeOf({}).x(), 2 * reach, 1e-6);
    EXPECT_GT(lightAt(magnified, tan), 220);
}

TEST_F(ScopeViews, TheChoiceAndItsHeightAreRememberedAndTheHistogramStillWarns) {
    openPicture("ramp.png", [](int x) { return qRgb(x, x, x); });
    auto& histogram = child<gui::HistogramView>(area());
    click(histogram);
    EXPECT_TRUE(canvas().request().markClipping);
    const int low = area().height();

    keys("H");
    keys("H");
    traced();
    EXPECT_FALSE(histogram.isVisible());
    const int before = area().height();
    auto& grip = child<gui::HeightGrip>(area());
    press(grip, {20, 3});
    moveTo(grip, {20, 93});
    driver->settle();
    release(grip, {20, 3});
    EXPECT_EQ(area().height(), before + 90);

    restart();
    driver->open(photo);
    awaitOverview();
    const QImage screen = traced();
    EXPECT_EQ(area().height(), before + 90);
    EXPECT_NEAR(levelAt(screen, scope().plots().at(2), 0.4), 0.4, 0.02);
    chooseScope("histogram");
    driver->settle();
    EXPECT_EQ(area().height(), low);
}

} // namespace

} // namespace calotype::test
