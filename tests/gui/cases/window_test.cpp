#include "tests/gui/cases/window_test.h"

#include "app/gui/controls/slider.h"
#include "app/gui/export/export_dialog.h"
#include "app/gui/panels/history_list.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/banner.h"
#include "engine/core/platform.h"
#include "tests/support/dng_writer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include <cmath>

namespace calotype::test {

namespace {

/// Ramps, with ripples fine enough that a shift of one pixel shows.
Vector3 meadow(int x, int y) {
    if (std::abs(x - 600) < 60 && std::abs(y - 400) < 60)
        return {0.24, 0.2, 0.14};
    const double ripple = 1 + 0.3 * std::sin(x * 0.7) * std::sin(y * 0.5);
    return {ripple * (0.02 + x / 3000.0), ripple * (0.03 + y / 2500.0), ripple * 0.1};
}

} // namespace

testing::AssertionResult samePicture(const QImage& shown, const QImage& expected) {
    if (shown.size() != expected.size() || shown.isNull())
        return testing::AssertionFailure() << shown.width() << "x" << shown.height() << " in place of "
                                           << expected.width() << "x" << expected.height();
    int largest = 0;
    int different = 0;
    for (int y = 0; y < shown.height(); ++y) {
        for (int x = 0; x < shown.width() * 4; ++x) {
            const int difference = std::abs(shown.constScanLine(y)[x] - expected.constScanLine(y)[x]);
            largest = std::max(largest, difference);
            different += std::min(difference, 1);
        }
    }
    const bool same = largest <= 1 && different <= shown.width() * shown.height() * 3 / 1000;
    return testing::AssertionResult(same) << different << " values differ, by up to " << largest;
}

void WindowTest::SetUp() {
    writeDng(photo, {.size = photoSize}, meadow);
    openAfresh();
}

void WindowTest::openAfresh() {
    QSettings().clear();
    restart();
    driver->open(photo);
    ASSERT_TRUE(window().editor().document()) << banner();
}

void WindowTest::TearDown() {
    driver.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowTest::restart(std::optional<DeviceChoice> device) {
    if (!device)
        device = DeviceChoice::parse(environmentValue("CALOTYPE_TEST_DEVICE").value_or("cpu"));
    expectedDevice = device->kind == DeviceChoice::Kind::OpenCl ? DeviceKind::OpenCl : DeviceKind::Cpu;
    replaceWindow(device);
}

void WindowTest::restartAsRemembered(DeviceKind expected) {
    expectedDevice = expected;
    replaceWindow(std::nullopt);
}

void WindowTest::replaceWindow(std::optional<DeviceChoice> device) {
    if (driver)
        window().close();
    driver.emplace(*registry, device, QSize(1280, 720));
    QObject::connect(&canvas().preview(), &gui::Preview::frameArrived, [this](Frame frame) {
        frame.pixels = {};
        frames.push_back(std::move(frame));
    });
}

void WindowTest::dragSlider(const QString& instance, const QString& key, double to) {
    auto& slider = driver->control<gui::Slider>(instance, key);
    drag(slider, slider.handleAt(slider.value()), slider.handleAt(to));
}

void WindowTest::choose(const QString& instance, const QString& key, const QString& option) {
    auto& list = child<QComboBox>(driver->control(instance, key));
    list.setCurrentIndex(list.findData(option));
    Q_EMIT list.activated(list.currentIndex());
}

std::vector<std::string> WindowTest::steps() {
    const auto& list = child<gui::HistoryList>(window());
    std::vector<std::string> titles(list.count());
    for (int row = 0; row < list.count(); ++row)
        titles[row] = list.item(row)->text().toStdString();
    return titles;
}

std::string WindowTest::banner() {
    const auto& banner = child<gui::Banner>(window());
    return banner.isVisible() ? banner.text().toStdString() : "";
}

QImage WindowTest::shown() {
    child<gui::Banner>(window()).dismiss();
    driver->settle();
    EXPECT_TRUE(frames.back().last);
    EXPECT_EQ(frames.back().timing.device, expectedDevice) << frames.back().timing.deviceName;
    const QImage screen = driver->onScreen(canvas());
    return screen.copy(canvas().placement().picture & screen.rect());
}

QPointF WindowTest::onCanvas(QPointF fraction) {
    const QRectF picture = canvas().pictureRect();
    return picture.topLeft() + QPointF(fraction.x() * picture.width(), fraction.y() * picture.height());
}

QDialog& WindowTest::openExport(const std::filesystem::path& file) {
    keys("Ctrl+Shift+E");
    auto& dialog = child<gui::ExportDialog>(window());
    child<QLineEdit>(dialog, "file").setText(gui::pathText(file));
    return dialog;
}

std::string WindowTest::runExport(QDialog& dialog) {
    const QPointer button = &child<QPushButton>(dialog, "export");
    button->click();
    waitUntil([&] { return !button || (button->isEnabled() && button->isVisible()); });
    return button ? child<QLabel>(dialog, "status").text().toStdString() : "";
}

QImage WindowTest::exported(std::optional<int> longEdge) {
    const std::filesystem::path file = folder / "exported.png";
    std::filesystem::remove(file);
    QDialog& dialog = openExport(file);
    child<QCheckBox>(dialog, "limit").setChecked(longEdge.has_value());
    child<QSpinBox>(dialog, "longEdge").setValue(longEdge.value_or(1));
    EXPECT_EQ(runExport(dialog), "");
    return QImage(gui::pathText(file)).convertToFormat(QImage::Format_RGB32);
}

} // namespace calotype::test
