#pragma once

#include "tests/gui/driver/window_driver.h"
#include "tests/gui/soak/tinted_photos.h"

namespace calotype::test {

/// Fails the test when the canvas is given, or paints, anything stale.
class FrameChecker : public QObject {
public:
    struct Counts {
        int frames = 0;
        int openClFrames = 0;
        int paints = 0;
        int rests = 0;
    };

    FrameChecker(WindowDriver& driver, std::vector<TintedPhoto> photos);

    /// Waits for the exact picture, which must be what a new renderer on the CPU makes of the edit.
    void checkRest();
    const Counts& counts() const { return counts_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void checkFrame(const Frame& frame, const gui::Subject& subject);
    void checkPaint(const QRegion& painted);
    PixelBuffer expected(PixelFormat format) const;
    /// That area of the canvas, if these were the visible pixels.
    QImage placed(const QImage& pixels, QRect area) const;

    WindowDriver& driver_;
    std::vector<TintedPhoto> photos_;
    std::uint64_t request_ = 0;
    std::uint64_t subject_ = 0;
    Counts counts_;
};

} // namespace calotype::test
