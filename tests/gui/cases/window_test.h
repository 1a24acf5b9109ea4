#pragma once

#include "tests/gui/cases/gate.h"
#include "tests/gui/driver/window_driver.h"

#include <gmock/gmock.h>

class QDialog;

namespace calotype::test {

/// Two pictures are the same, but for the rare value that lies at the very edge between two codes.
testing::AssertionResult samePicture(const QImage& shown, const QImage& expected);

/// A window on $CALOTYPE_TEST_DEVICE, with fresh settings and a raw that is larger than the canvas.
class WindowTest : public testing::Test {
protected:
    static constexpr Size photoSize{1200, 800};
    /// In the photo, a patch that is grey under warm light.
    static constexpr QPointF greyCard{0.5, 0.5};

    void SetUp() override;
    void TearDown() override;

    /// Opens `photo` in a new window, with no settings.
    void openAfresh();
    /// Closes the window, if there is one, and opens another without a photo.
    void restart(std::optional<DeviceChoice> device = {});
    /// The same, as a user starts it: on the remembered device, which must be of this kind.
    void restartAsRemembered(DeviceKind expected);
    gui::MainWindow& window() { return driver->window(); }
    gui::Canvas& canvas() { return driver->canvas(); }
    void keys(const QString& keys) { pressKeys(window(), keys); }

    const Values& values(std::string_view instance) {
        return driver->document().edit().find(instance)->values;
    }
    double exposure() { return values("exposure").number("ev"); }
    void dragSlider(const QString& instance, const QString& key, double to);
    void choose(const QString& instance, const QString& key, const QString& option);
    /// The history list's rows, from the top.
    std::vector<std::string> steps();
    std::string banner();

    /// Settles, checks that the right device did the work, and returns the visible part of the picture.
    QImage shown();
    /// Where a point of the picture, given in fractions, is on the canvas.
    QPointF onCanvas(QPointF fraction);

    QDialog& openExport(const std::filesystem::path& file);
    /// Presses the button, waits for the outcome, and returns the dialog's words; none if it has closed.
    static std::string runExport(QDialog& dialog);
    /// Through the dialog, as PNG.
    QImage exported(std::optional<int> longEdge = {});

    const Registry* registry = &modulesWithGate(); ///< For the next window.
    TemporaryFolder folder;
    std::filesystem::path photo = folder / "meadow.dng";
    std::vector<Frame> frames; ///< All that have arrived, without their pixels.
    DeviceKind expectedDevice = DeviceKind::Cpu;
    std::optional<WindowDriver> driver;

private:
    void replaceWindow(std::optional<DeviceChoice> device);
};

} // namespace calotype::test
