#include "tests/gui/soak/frame_checker.h"

#include "app/gui/widgets/banner.h"
#include "tests/gui/cases/window_test.h"

#include <QPaintEvent>

#include <future>

namespace calotype::test {

namespace {

/// Grey, as around the picture, suits any tint.
bool suitsTint(QRgb pixel, Vector3 tint) {
    constexpr int slack = 6;
    const std::array codes{qRed(pixel), qGreen(pixel), qBlue(pixel)};
    for (int a = 0; a < 3; ++a) {
        for (int b = 0; b < 3; ++b) {
            if (tint[a] < tint[b] && codes[a] > codes[b] + slack)
                return false;
        }
    }
    return true;
}

/// `shift` is in 8-bit codes.
QImage roundedCodes(const PixelBuffer& floats, double shift) {
    QImage image(floats.size().width, floats.size().height, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const auto code = [&](int channel) {
                return std::clamp(qRound(255 * floats.row<float>(y)[3 * x + channel] + shift), 0, 255);
            };
            image.setPixel(x, y, qRgb(code(0), code(1), code(2)));
        }
    }
    return image;
}

bool liesBetween(const QImage& image, const QImage& low, const QImage& high) {
    const auto bytes = [](const QImage& each) {
        return std::span(each.constBits(), each.sizeInBytes());
    };
    return std::ranges::equal(bytes(image), bytes(low), std::greater_equal()) &&
           std::ranges::equal(bytes(image), bytes(high), std::less_equal());
}

} // namespace

FrameChecker::FrameChecker(WindowDriver& driver, std::vector<TintedPhoto> photos)
    : driver_(driver), photos_(std::move(photos)) {
    connect(&driver.canvas().preview(), &gui::Preview::frameArrived, this, &FrameChecker::checkFrame);
    driver.canvas().installEventFilter(this);
}

void FrameChecker::checkFrame(const Frame& frame, const gui::Subject& subject) {
    ++counts_.frames;
    counts_.openClFrames += frame.timing.device == DeviceKind::OpenCl ? 1 : 0;
    EXPECT_EQ(frame.photo, driver_.document().photo()->id) << "a frame of another photo";
    EXPECT_LE(std::exchange(request_, frame.request), frame.request) << "a frame of an older request";
    EXPECT_LE(std::exchange(subject_, subject.number), subject.number) << "a frame of an older edit";
}

bool FrameChecker::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Paint || !driver_.canvas().request().photo)
        return false;
    // The canvas paints first, so that its pixels can be read before anything covers them.
    watched->event(event);
    checkPaint(static_cast<QPaintEvent*>(event)->region());
    return true;
}

void FrameChecker::checkPaint(const QRegion& painted) {
    ++counts_.paints;
    // A progress bar can force a paint while the news of another photo is still on its way to the canvas.
    const std::filesystem::path open = driver_.canvas().request().photo->path;
    const Vector3 tint = std::ranges::find(photos_, open, &TintedPhoto::path)->tint;
    const QImage screen = driver_.onScreen(driver_.canvas());
    const QRect inside = driver_.canvas().rect().adjusted(1, 1, -1, -1);
    constexpr int step = 8;
    for (const QRect& rect : painted.intersected(inside)) {
        for (int y = rect.top(); y <= rect.bottom(); y += step) {
            for (int x = rect.left(); x <= rect.right(); x += step) {
                const QRgb pixel = screen.pixel(QPoint(x, y) * driver_.canvas().devicePixelRatio());
                ASSERT_TRUE(suitsTint(pixel, tint))
                    << QColor(pixel).name().toStdString() << " was painted, which is no colour of " << open;
            }
        }
    }
}

void FrameChecker::checkRest() {
    auto& banner = child<gui::Banner>(driver_.window());
    do {
        banner.dismiss();
        driver_.settle();
    } while (banner.isVisible() || !driver_.canvas().preview().isAtRest());
    ++counts_.rests;
    const QImage screen = driver_.onScreen(driver_.canvas());
    const QRect area = driver_.canvas().placement().picture & screen.rect();
    const QImage shown = screen.copy(area);
    const testing::AssertionResult same = samePicture(shown, placed(gui::imageOver(expected(screen8)), area));
    // Without dither, all pixels of one colour fall to the same side of a tie, which a device may break
    // either way.
    const auto differsOnlyInTies = [&] {
        constexpr double tie = 0.01;
        const PixelBuffer exact = expected(rgbFloat);
        return liesBetween(shown, placed(roundedCodes(exact, -tie), area),
                           placed(roundedCodes(exact, tie), area));
    };
    EXPECT_TRUE(same || differsOnlyInTies()) << "the picture at rest is wrong: " << same.message();
}

PixelBuffer FrameChecker::expected(PixelFormat format) const {
    const Document& document = driver_.document();
    const gui::Placement placement = driver_.canvas().placement();
    const RenderRequest request{.photo = document.photo(),
                                .edit = document.edit(),
                                .space = outputSpace("srgb"),
                                .format = format,
                                .fitInside = placement.fitInside,
                                .region = placement.visible,
                                .purpose = Purpose::Preview};
    // On a thread that ends, and takes its scratch memory with it.
    const auto render = [&] {
        return Renderer(document.registry(), {.device = {DeviceChoice::Kind::Cpu}}).render(request).pixels;
    };
    return std::async(std::launch::async, render).get();
}

QImage FrameChecker::placed(const QImage& pixels, QRect area) const {
    const gui::Placement placement = driver_.canvas().placement();
    const int factor = std::max(qRound(placement.zoom), 1);
    const QPoint corner =
        placement.picture.topLeft() + QPoint(placement.visible.x, placement.visible.y) * factor;
    return pixels.scaled(pixels.size() * factor).copy(area.translated(-corner));
}

} // namespace calotype::test
