#include "app/gui/widgets/histogram_view.h"
#include "app/gui/widgets/readout.h"
#include "tests/gui/cases/window_test.h"
#include "tests/support/dng_writer.h"

#include <QToolButton>

#include <cmath>
#include <numbers>

namespace calotype::test {

namespace {

/// Grey bars, as strong in both halves: sharp in the upper one, and soft in the lower one.
Vector3 sharpAndSoftBars(int x, int y) {
    const double wave = std::sin((x + 0.5) * std::numbers::pi / 50);
    const double light = 0.16 + 0.14 * (y < 400 ? std::copysign(1, wave) : wave);
    return {light, light, light};
}

bool isMarked(QRgb pixel) {
    return qGreen(pixel) > qRed(pixel) + 60;
}

int markedInRow(const QImage& picture, int y) {
    int count = 0;
    for (int x = 0; x < picture.width(); ++x)
        count += isMarked(picture.pixel(x, y)) ? 1 : 0;
    return count;
}

class FocusPeaking : public WindowTest {
protected:
    void SetUp() override {
        writeDng(photo, {.size = photoSize}, sharpAndSoftBars);
        openAfresh();
    }
};

TEST_F(FocusPeaking, MarksSharpEdgesAndNotSoftOnesAtAnyZoom) {
    for (const auto zoom : {std::optional<double>(), std::optional(1.0)}) {
        canvas().zoomTo(zoom);
        const QImage plain = shown();
        keys("Shift+J");
        const QImage marked = shown();
        const int edges = canvas().request().region->width / 50;
        EXPECT_GE(markedInRow(marked, marked.height() / 4), edges);
        EXPECT_LT(markedInRow(marked, marked.height() / 4), marked.width() / 5);
        const QRect soft(0, plain.height() * 2 / 3, plain.width(), plain.height() / 4);
        EXPECT_TRUE(samePicture(marked.copy(soft), plain.copy(soft)));

        for (QToolButton* button : window().findChildren<QToolButton*>()) {
            if (button->defaultAction() == &child<QAction>(window(), "focusPeaking"))
                click(*button);
        }
        EXPECT_TRUE(samePicture(shown(), plain));
    }
    EXPECT_EQ(steps().size(), 1);
}

TEST_F(FocusPeaking, ReachesNeitherHistogramNorReadOutNorExport) {
    // Equal histograms need one device, and the CPU stands in while OpenCL compiles.
    restart(DeviceChoice{DeviceChoice::Kind::Cpu});
    driver->open(photo);
    const QImage file = exported();
    const auto& view = child<gui::HistogramView>(window());
    const Histogram plain = view.histogram();
    // With an edit and back, so that the histogram is made anew under the marks.
    keys("Shift+J");
    dragSlider("exposure", "ev", -2);
    waitUntil([&] { return view.histogram() != plain; });
    driver->settle();
    const Histogram dark = view.histogram();
    keys("Ctrl+Z");
    driver->settle();
    waitUntil([&] { return view.histogram() != dark; });
    EXPECT_EQ(view.histogram(), plain);

    canvas().setView({16, {0.5, 0.25}});
    const QImage marked = shown();
    const QPoint pixel(600, 200);
    const QPointF mouse = onCanvas({(pixel.x() + 0.5) / file.width(), (pixel.y() + 0.5) / file.height()});
    ASSERT_TRUE(isMarked(marked.pixel((mouse * canvas().devicePixelRatio()).toPoint())));
    const auto& readout = child<gui::Readout>(window(), "pixel");
    moveTo(canvas(), mouse);
    waitUntil([&] { return readout.text().startsWith("R "); });
    const QStringList words = readout.text().simplified().split(' ');
    EXPECT_FALSE(isMarked(qRgb(words[1].toInt(), words[3].toInt(), words[5].toInt())));

    EXPECT_EQ(exported(), file);
}

} // namespace

} // namespace calotype::test
