#include "app/gui/style/wording.h"
#include "app/gui/widgets/banner.h"
#include "engine/render/crash_guard.h"
#include "tests/gui/cases/device_test.h"

#include <QDialog>
#include <QProcess>
#include <QRadioButton>
#include <QSettings>

namespace calotype::test {

namespace {

/// The real program has just died in the driver, which its user had chosen.
class AfterACrash : public DeviceTest {
protected:
    void SetUp() override {
        DeviceTest::SetUp();
        QSettings().setValue("device", "opencl");
        QSettings().sync();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", CALOTYPE_FAULTY_DRIVER);
        environment.insert("CALOTYPE_TEST_FAULT", "crash");
        // With its own handlers, PoCL would swallow the signal.
        environment.insert("POCL_SIGFPE_HANDLER", "0");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(gui::pathText(folder.path()));
        program.start(CALOTYPE_PROGRAM, {gui::pathText(photo)});
        ASSERT_TRUE(program.waitForFinished(120'000));
        ASSERT_EQ(program.exitStatus(), QProcess::CrashExit);
        ASSERT_TRUE(lastDriverCrash());
    }

    void TearDown() override {
        DeviceTest::TearDown();
        forgetDriverCrash();
    }
};

TEST_F(AfterACrash, TheCpuWorksAndNoDriverIsLoadedUntilTheUserTriesAgain) {
    restartAsRemembered(DeviceKind::Cpu);
    driver->open(photo);
    EXPECT_EQ(banner(), lastDriverCrash());
    EXPECT_TRUE(offers("tryAgain"));
    EXPECT_TRUE(samePicture(shown(), exported()));
    QDialog& dialog = openPreferences();
    EXPECT_TRUE(child<QRadioButton>(dialog, "cpu").isChecked());
    EXPECT_TRUE(child(dialog, "tryAgain").isVisible());
    EXPECT_EQ(faults.listings, 0);

    restartAsRemembered(DeviceKind::OpenCl);
    driver->open(photo);
    click(child(child<gui::Banner>(window()), "tryAgain"));
    EXPECT_EQ(banner(), "");
    EXPECT_FALSE(lastDriverCrash());
    EXPECT_FALSE(shown().isNull());
    EXPECT_EQ(QSettings().value("device").toString(), "opencl");
}

TEST_F(AfterACrash, OnlyAskingForOpenClCountsAsTryingAgain) {
    for (const char* device : {"auto", "cpu"}) {
        restart(DeviceChoice::parse(device));
        driver->open(photo);
        EXPECT_EQ(offers("tryAgain"), device == std::string("auto"));
        EXPECT_TRUE(lastDriverCrash());
    }
    EXPECT_EQ(faults.listings, 0);
    useOpenCl();
    EXPECT_EQ(banner(), "");
    EXPECT_FALSE(shown().isNull());
    EXPECT_FALSE(lastDriverCrash());
}

} // namespace

} // namespace calotype::test
