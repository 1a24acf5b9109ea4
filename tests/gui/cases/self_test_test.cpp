#include "app/gui/devices/self_test_dialog.h"
#include "engine/core/platform.h"
#include "modules/builtin.h"
#include "tests/gui/cases/device_test.h"

#include <QAction>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace calotype::test {

namespace {

class SelfTesting : public DeviceTest {
protected:
    void SetUp() override {
        // Few modules have few kernels.
        static const Registry few = [] {
            std::vector<const Module*> modules;
            for (const Module* module : builtinModules()) {
                if (module->presence == Presence::Required || module->id == "exposure")
                    modules.push_back(module);
            }
            return Registry(modules);
        }();
        registry = &few;
        DeviceTest::SetUp();
    }

    void TearDown() override {
        DeviceTest::TearDown();
        std::filesystem::remove_all(dataFolder() / "drivers");
    }

    gui::SelfTestDialog& dialog() { return child<gui::SelfTestDialog>(window()); }
    std::string label(const QString& name) { return child<QLabel>(dialog(), name).text().toStdString(); }
    void awaitOutcome() {
        waitUntil([&] { return !child<QProgressBar>(dialog()).isVisible(); });
    }
};

TEST_F(SelfTesting, AWrongKernelIsSetAsideAndThePictureMended) {
    dragSlider("exposure", "ev", 1);
    const QImage right = shown();
    faults.planted = FaultyDriver::Planted::Wrong;
    useOpenCl();
    ASSERT_FALSE(samePicture(shown(), right));

    click(child(openPreferences(), "selfTest"));
    awaitOutcome();
    EXPECT_EQ(child<QProgressBar>(dialog()).value(), 100);
    EXPECT_THAT(label("headline"), testing::MatchesRegex("[0-9]+ of [0-9]+ kernels passed."));
    EXPECT_THAT(label("text"), testing::StartsWith("Set aside: Gain (exposure)."));
    EXPECT_TRUE(samePicture(shown(), right));
    click(child(dialog(), "details"));
    EXPECT_THAT(failureReport(), testing::HasSubstr("Module: exposure\nKernel: Gain\n"));
}

TEST_F(SelfTesting, ItCanBeCancelledAndSaysWhyItCannotRun) {
    auto& run = child<QAction>(window(), "selfTest");
    run.trigger();
    waitUntil([] { return FaultyDriver::liveObjects() > 0; });
    auto& cancel = child<QPushButton>(dialog(), "close");
    EXPECT_EQ(cancel.text(), "Cancel");
    frames.clear();
    click(cancel);
    waitUntil([] { return FaultyDriver::liveObjects() == 0; });
    driver->settle();
    EXPECT_FALSE(dialog().isVisible());
    EXPECT_TRUE(frames.empty());

    faults.fault = FaultyDriver::Fault::NoPlatform;
    run.trigger();
    awaitOutcome();
    EXPECT_EQ(label("headline"), "The self-test could not run.");
    EXPECT_THAT(label("text"), testing::StartsWith("There is no usable OpenCL device"));

    faults.fault = FaultyDriver::Fault::Context;
    run.trigger();
    awaitOutcome();
    click(child(dialog(), "details"));
    EXPECT_THAT(failureReport(), testing::HasSubstr("Error: CL_DEVICE_NOT_AVAILABLE"));

    // The window closes in the middle of this one.
    faults.fault = FaultyDriver::Fault::None;
    run.trigger();
    waitUntil([] { return FaultyDriver::liveObjects() > 0; });
    driver.reset();
    EXPECT_EQ(FaultyDriver::liveObjects(), 0);
}

} // namespace

} // namespace calotype::test
