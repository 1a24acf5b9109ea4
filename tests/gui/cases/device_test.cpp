#include "tests/gui/cases/device_test.h"

#include "app/gui/devices/failure_dialog.h"
#include "app/gui/devices/preferences_dialog.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/banner.h"

#include <QPlainTextEdit>
#include <QSettings>

namespace calotype::test {

void DeviceTest::SetUp() {
    QImage picture(600, 500, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, qRgb(x % 160, y % 160, (x * 7 + y * 13) % 160));
    }
    photo = folder / "stripes.png";
    ASSERT_TRUE(picture.save(gui::pathText(photo)));
    QSettings().clear();
    restart(DeviceChoice{DeviceChoice::Kind::Cpu});
    driver->open(photo);
}

void DeviceTest::useOpenCl() {
    restart(DeviceChoice{DeviceChoice::Kind::OpenCl});
    driver->open(photo);
}

OpenClDeviceInfo DeviceTest::openClDevice() {
    const std::vector<OpenClDeviceInfo> devices = listOpenClDevices();
    return devices[chooseOpenClDevice({DeviceChoice::Kind::OpenCl}, devices).value()];
}

QDialog& DeviceTest::openPreferences() {
    keys("Ctrl+,");
    auto& dialog = child<gui::PreferencesDialog>(window());
    activate(dialog);
    return dialog;
}

bool DeviceTest::offers(const QString& button) {
    const auto* found = child<gui::Banner>(window()).findChild<QWidget*>(button);
    return found != nullptr && found->isVisible();
}

std::string DeviceTest::failureReport() {
    auto& dialog = child<gui::FailureDialog>(window());
    EXPECT_TRUE(dialog.isVisible());
    return child<QPlainTextEdit>(dialog, "report").toPlainText().toStdString();
}

} // namespace calotype::test
