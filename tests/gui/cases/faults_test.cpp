#include "app/gui/devices/failure_dialog.h"
#include "app/gui/devices/failure_log.h"
#include "app/gui/widgets/banner.h"
#include "tests/gui/cases/device_test.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace calotype::test {

namespace {

class Faults : public DeviceTest {
protected:
    void failLaunches() {
        useOpenCl();
        faults.fault = FaultyDriver::Fault::Launch;
        expectedDevice = DeviceKind::Cpu;
        dragSlider("exposure", "ev", 1);
        waitUntil([&] { return offers("tryAgain"); });
    }
};

TEST_F(Faults, AFailureIsOneMessageWithDetailsToCopy) {
    EXPECT_FALSE(child<QAction>(window(), "failures").isEnabled());
    failLaunches();
    EXPECT_THAT(banner(), testing::HasSubstr("CPU"));
    EXPECT_THAT(banner(), testing::Not(testing::HasSubstr("\n")));

    click(child(child<gui::Banner>(window()), "details"));
    const std::string report = failureReport();
    const OpenClDeviceInfo device = openClDevice();
    for (const std::string& fact :
         std::vector<std::string>{std::string("Calotype ") + CALOTYPE_VERSION,
                                  "Module: ", "Kernel: ", "Call: clEnqueueNDRangeKernel",
                                  "Error: CL_INVALID_COMMAND_QUEUE", device.name, device.driver})
        EXPECT_THAT(report, testing::HasSubstr(fact));
    click(child(child<gui::FailureDialog>(window()), "copy"));
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), report);
}

TEST_F(Faults, TryAgainBringsOpenClBackAndTheFailureStaysOnRecord) {
    failLaunches();
    click(child(child<gui::Banner>(window()), "tryAgain"));
    EXPECT_EQ(banner(), "");
    waitUntil([&] { return offers("tryAgain"); });

    faults.fault = FaultyDriver::Fault::None;
    click(child(child<gui::Banner>(window()), "tryAgain"));
    driver->settle();
    EXPECT_EQ(banner(), "");
    EXPECT_FALSE(child<QAction>(window(), "tryAgain").isVisible());
    expectedDevice = DeviceKind::OpenCl;
    EXPECT_TRUE(samePicture(shown(), exported()));

    child<QAction>(window(), "failures").trigger();
    EXPECT_THAT(failureReport(), testing::HasSubstr("CL_INVALID_COMMAND_QUEUE"));
}

TEST_F(Faults, TheTwinAndAnExportDoNotRepeatTheMessage) {
    failLaunches();
    const QImage picture = shown();
    keys("Y");
    waitUntil([&] { return child<gui::Canvas>(window(), "beside").preview().isAtRest(); });
    EXPECT_EQ(banner(), "");
    EXPECT_TRUE(samePicture(picture, exported()));
    EXPECT_THAT(banner(), testing::StartsWith("Exported"));
    EXPECT_THAT(banner(), testing::Not(testing::HasSubstr("\n")));
    // The offer outlives its banner.
    EXPECT_TRUE(child(openPreferences(), "tryAgain").isVisible());
}

TEST_F(Faults, AnExportThatFellBackSaysSo) {
    useOpenCl();
    const QImage picture = shown();
    faults.fault = FaultyDriver::Fault::Context;
    EXPECT_TRUE(samePicture(picture, exported()));
    EXPECT_TRUE(offers("details"));
    EXPECT_FALSE(offers("tryAgain")) << "the canvas still has its device";
    EXPECT_THAT(banner(), testing::HasSubstr("\nExported"));
}

TEST_F(Faults, AKernelThatWillNotBuildShowsItsLog) {
    faults.planted = FaultyDriver::Planted::Unbuildable;
    useOpenCl();
    dragSlider("exposure", "ev", 1);
    waitUntil([&] { return offers("details"); });
    driver->settle();
    EXPECT_FALSE(offers("tryAgain")) << "the other modules are still on the device";
    click(child(child<gui::Banner>(window()), "details"));
    EXPECT_THAT(failureReport(), testing::HasSubstr("exposure"));
    EXPECT_THAT(failureReport(), testing::ContainsRegex("Build log:.*undeclared"));
    child<gui::Banner>(window()).dismiss();
    exported();
    EXPECT_FALSE(offers("details")) << "the export met the same kernel";
}

TEST_F(Faults, AnOfferOutlastsOtherMessagesAndPhotos) {
    auto& bar = child<gui::Banner>(window());
    QAction action("Mend");
    action.setObjectName("mend");
    QObject::connect(&action, &QAction::triggered, &bar, &gui::Banner::withdrawOffer);
    bar.offer("First", {});
    bar.offer("Second", {&action});
    bar.showProblem("Other");
    EXPECT_EQ(banner(), "Second\nOther");
    driver->open(photo);
    EXPECT_EQ(banner(), "Second");
    click(child(bar, "mend"));
    EXPECT_FALSE(bar.isVisible());
}

TEST_F(Faults, NoticesPushOutNoProblemAndADeviceWithdrawsNoOtherOffer) {
    auto& bar = child<gui::Banner>(window());
    QAction action("Mend");
    bar.offer("Offer", {&action});
    bar.showProblem("Problem");
    for (const char* notice : {"1", "2", "3", "4"})
        bar.showNotice(notice);
    child<QAction>(window(), "tryAgain").setVisible(true);
    child<QAction>(window(), "tryAgain").trigger();
    EXPECT_EQ(banner(), "Offer\nProblem\n2\n3\n4");
}

TEST(FailureLog, CountsRepeatsAndKeepsTheNewest) {
    gui::FailureLog log;
    const auto lost = [](const std::string& module) {
        return DeviceNotice{"Lost", {{.module = module, .call = "clFlush", .error = "CL_OUT_OF_RESOURCES"}}};
    };
    EXPECT_TRUE(log.add(lost("curves")));
    EXPECT_FALSE(log.add(lost("sobel")));
    EXPECT_FALSE(log.add(lost("curves")));
    EXPECT_THAT(log.report().toStdString(), testing::ContainsRegex("2 times.*curves.*sobel"));
    EXPECT_TRUE(log.add({"Wrong", {{.kernel = "Gain", .error = "too bright"}}}));
    EXPECT_TRUE(log.add({"Wrong", {{.kernel = "Curves", .error = "too bright"}}}));
    EXPECT_FALSE(log.add({"Wrong", {{.kernel = "Gain + Curves", .error = "too bright"}}}));
    log.startAfresh();
    EXPECT_TRUE(log.add(lost("curves")));

    for (int number = 0; number < 1000; ++number)
        log.add(lost(std::to_string(number)));
    EXPECT_EQ(log.report().count("Module: "), 200);
    EXPECT_TRUE(log.report().contains("Module: 999"));
}

} // namespace

} // namespace calotype::test
