#include "app/gui/devices/device_settings.h"
#include "app/gui/window/viewer.h"
#include "tests/gui/cases/device_test.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QRadioButton>
#include <QSettings>

namespace calotype::test {

namespace {

class Preferences : public DeviceTest {
protected:
    static void chooseBudget(QDialog& dialog, const QString& name, const QString& size) {
        auto& list = child<QComboBox>(dialog, name);
        list.setCurrentText(size);
        Q_EMIT list.activated(list.currentIndex());
    }

    static QRadioButton& listed(QDialog& dialog, const QString& key) {
        waitUntil([&] {
            const auto* button = dialog.findChild<QRadioButton*>(key);
            return button != nullptr && button->isVisible();
        });
        return child<QRadioButton>(dialog, key);
    }

    static QString bestKey() {
        return gui::openClKey(chooseOpenClDevice({DeviceChoice::Kind::OpenCl}, listOpenClDevices()).value());
    }

    std::size_t megabytesInUse() {
        shown();
        return frames.back().timing.budgetBytes >> 20;
    }
};

TEST_F(Preferences, TheCpuLoadsNoDriverUntilTheDevicesAreAskedFor) {
    QDialog& dialog = openPreferences();
    chooseBudget(dialog, "cpuMemory", "256 MB");
    exported();
    EXPECT_TRUE(child<QRadioButton>(dialog, "cpu").isChecked());
    EXPECT_EQ(faults.listings, 0);

    click(child(dialog, "showDevices"));
    const QRadioButton& device = listed(dialog, bestKey());
    EXPECT_EQ(device.text().toStdString(), openClDevice().name);
    EXPECT_THAT(child<QLabel>(*device.parent()).text().toStdString(),
                testing::HasSubstr(openClDevice().driver));
    EXPECT_FALSE(window().viewer().rendererOptions().selfTest);
}

TEST_F(Preferences, WithoutADriverTheListSaysSo) {
    faults.fault = FaultyDriver::Fault::NoPlatform;
    QDialog& dialog = openPreferences();
    click(child(dialog, "showDevices"));
    waitUntil([&] { return child<QLabel>(dialog, "listing").text() == "No OpenCL driver is installed."; });
    EXPECT_EQ(dialog.findChildren<QRadioButton*>().size(), 2);
}

TEST_F(Preferences, TheDialogAndTheMenuChooseOneDevice) {
    const QImage picture = shown();
    const QString key = bestKey();
    QDialog& dialog = openPreferences();
    click(child(dialog, "showDevices"));
    listed(dialog, key).click();
    expectedDevice = DeviceKind::OpenCl;
    EXPECT_TRUE(samePicture(shown(), picture));
    EXPECT_TRUE(child<QAction>(window(), key).isChecked());
    EXPECT_EQ(QSettings().value("device").toString(), key);

    child<QAction>(window(), "cpu").trigger();
    EXPECT_TRUE(child<QRadioButton>(dialog, "cpu").isChecked());
    waitUntil([] { return FaultyDriver::liveObjects() == 0; });

    child<QAction>(window(), key).trigger();
    restartAsRemembered(DeviceKind::OpenCl);
    driver->open(photo);
    EXPECT_TRUE(samePicture(shown(), picture));
    EXPECT_TRUE(listed(openPreferences(), key).isChecked());
}

TEST_F(Preferences, BudgetsTakeEffectAtOnceAndAreRemembered) {
    const QImage picture = shown();
    chooseBudget(openPreferences(), "cpuMemory", "128 MB");
    EXPECT_EQ(megabytesInUse(), 128);
    EXPECT_TRUE(samePicture(shown(), picture));

    useOpenCl();
    QDialog& dialog = openPreferences();
    EXPECT_EQ(child<QComboBox>(dialog, "cpuMemory").currentText(), "128 MB");
    EXPECT_EQ(child<QComboBox>(dialog, "openClMemory").currentText(), "As for the CPU");
    EXPECT_EQ(megabytesInUse(), 128);
    chooseBudget(dialog, "openClMemory", "64 MB");
    EXPECT_EQ(megabytesInUse(), 64);
    useOpenCl();
    EXPECT_EQ(megabytesInUse(), 64);
}

TEST_F(Preferences, AnExportKeepsToTheBudget) {
    useOpenCl();
    const auto launchesOfAnExport = [&] {
        driver->settle();
        faults.launches = 0;
        exported();
        return faults.launches.load();
    };
    const int roomy = launchesOfAnExport();
    chooseBudget(openPreferences(), "openClMemory", "64 MB");
    EXPECT_GT(launchesOfAnExport(), roomy) << "less memory means more tiles";
}

TEST_F(Preferences, BadStoredValuesFallBackQuietly) {
    for (const char* bad : {"lots", "-512", "3", "99999999999999999999", "1e3", ""}) {
        for (const char* setting : {"device", "memory/cpuMegabytes", "memory/openClMegabytes"})
            QSettings().setValue(setting, bad);
        const RendererOptions options = gui::DeviceSettings({}, gui::NewDrivers::Trusted).options();
        EXPECT_EQ(options.device.kind, DeviceChoice::Kind::Auto) << bad;
        EXPECT_EQ(options.memoryBudget, 0) << bad;
        EXPECT_EQ(options.openClMemoryBudget, 0) << bad;
    }
    QSettings().setValue("memory/cpuMegabytes", 300);
    restart(DeviceChoice{DeviceChoice::Kind::Cpu});
    EXPECT_EQ(child<QComboBox>(openPreferences(), "cpuMemory").currentText(), "300 MB");
    EXPECT_EQ(banner(), "");
}

TEST_F(Preferences, OnlyTheCanvasTestsNewDrivers) {
    const gui::DeviceSettings settings({}, gui::NewDrivers::Tested);
    EXPECT_TRUE(settings.options().selfTest);
    EXPECT_FALSE(settings.exportOptions().selfTest);
}

} // namespace

} // namespace calotype::test
