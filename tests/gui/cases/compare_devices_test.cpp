#include "app/gui/compare/heat_legend.h"
#include "app/gui/compare/module_table.h"
#include "app/gui/compare/obstacle_page.h"
#include "app/gui/style/theme.h"
#include "engine/core/platform.h"
#include "engine/render/crash_guard.h"
#include "tests/driver/faulty_driver.h"
#include "tests/gui/cases/compare_fixture.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QToolButton>

namespace calotype::test {

namespace {

using testing::HasSubstr;

/// The picture fits at 100%, which spares the driver the kernels for scaling.
class ComparingDevices : public CompareFixture {
protected:
    static constexpr QPoint brightest{211, 57};

    void SetUp() override {
        QImage picture = stripes({300, 200});
        picture.setPixel(brightest, qRgb(250, 250, 250));
        openPicture(picture);
        setExposure(-1);
    }

    void TearDown() override {
        CompareFixture::TearDown();
        faults.reset();
    }

    gui::ModuleTable& table() { return child<gui::ModuleTable>(window()); }
    gui::ObstaclePage& obstacle() { return child<gui::ObstaclePage>(window()); }

    void settleTable() {
        settleComparison();
        waitUntil([this] { return table().isEnabled(); });
    }

    std::vector<std::string> culprits() {
        std::vector<std::string> names;
        for (int row = 0; row < table().topLevelItemCount(); ++row) {
            if (table().topLevelItem(row)->data(0, gui::ModuleTable::culpritRole).toBool())
                names.push_back(table().topLevelItem(row)->text(0).toStdString());
        }
        return names;
    }

    std::optional<FaultyDriver> faults{std::in_place};
};

TEST_F(ComparingDevices, AWrongKernelShowsInTheHeatMapAndTheTableNamesItsModule) {
    // A canvas on OpenCL would put the wrong kernel into the cache of the right driver.
    restart(DeviceChoice{DeviceChoice::Kind::Cpu});
    driver->open(photo);
    faults->planted = FaultyDriver::Planted::Wrong;
    keys("C");
    keys("4");
    settleTable();
    EXPECT_THAT(titleOfSide(0), HasSubstr("CPU"));
    EXPECT_THAT(titleOfSide(1), HasSubstr("OpenCL"));
    EXPECT_EQ(readout("verdict"), "The devices differ, first in Exposure");
    EXPECT_THAT(culprits(), testing::ElementsAre("Exposure"));
    const QTreeWidgetItem& last = *table().topLevelItem(table().topLevelItemCount() - 1);
    EXPECT_FALSE(last.data(1, gui::ModuleTable::failsRole).toBool());
    EXPECT_TRUE(last.data(2, gui::ModuleTable::failsRole).toBool());

    const double right = exposedCode(250, 0.5);
    const double wrong = exposedCode(250, 0.5 * 1.03);
    EXPECT_NEAR(figure("largest"), wrong - right, 0.006);
    EXPECT_GT(figure("past"), 90);
    EXPECT_GT(figure("timeB"), 0);
    EXPECT_EQ(onPane().pixel(pane().placement().picture.topLeft() + brightest), heatOf(wrong - right, 64));
    auto& legend = child<gui::HeatLegend>(pane());
    const QRect scale = legend.scaleRect();
    const int tolerance = scale.x() + qRound(0.5 * 64 / 255 * (scale.width() - 1));
    EXPECT_EQ(legend.grab().toImage().pixelColor(tolerance, scale.center().y()), gui::theme::bright);

    keys("Shift+W");
    settleComparison();
    ASSERT_EQ(card().size(), 4);
    EXPECT_EQ(card()[0], "Pixel 211, 57");
    EXPECT_NEAR(card()[1].split('\t')[2].toDouble(), right, 0.002);
    EXPECT_NEAR(card()[2].split('\t')[2].toDouble(), wrong, 0.002);
    moveTo(pane(), paneAt(brightest + QPoint(3, -2)));
    EXPECT_EQ(card()[0], "Pixel 214, 55");
    EXPECT_NEAR(card()[2].split('\t')[2].toDouble(), exposedCode(55, 0.5 * 1.03), 0.002);
}

TEST_F(ComparingDevices, AFailingDeviceIsReportedAndCanBeTriedAgain) {
    faults->fault = FaultyDriver::Fault::Launch;
    keys("C");
    waitUntil([&] { return obstacle().isVisible(); });
    EXPECT_FALSE(pane().isVisible());
    EXPECT_THAT(child<QLabel>(obstacle(), "title").text().toStdString(), HasSubstr("OpenCL failed"));
    click(child<QPushButton>(obstacle(), "details"));
    const auto& details = child<QPlainTextEdit>(obstacle());
    EXPECT_TRUE(details.isVisible());
    EXPECT_THAT(details.toPlainText().toStdString(),
                testing::AllOf(HasSubstr("clEnqueueNDRangeKernel"), HasSubstr("CL_"), HasSubstr("Driver: ")));

    faults->fault = FaultyDriver::Fault::None;
    setExposure(-0.5);
    QCoreApplication::processEvents();
    EXPECT_TRUE(obstacle().isVisible());
    click(child<QPushButton>(obstacle(), "retry"));
    settleComparison();
    EXPECT_THAT(readout("verdict"), testing::StartsWith("The devices agree"));
    EXPECT_LT(pane().pictures()->figures->difference.largest, 0.01);

    // What was on the screen must not outlive the device.
    faults->fault = FaultyDriver::Fault::LateKernel;
    keys("Ctrl+Z");
    waitUntil([&] { return obstacle().isVisible(); });
    EXPECT_EQ(pane().pictures(), nullptr);
}

TEST_F(ComparingDevices, WithoutOpenClTheKeyComparesStepsAndSaysWhy) {
    faults->fault = FaultyDriver::Fault::NoPlatform;
    keys("Shift+C");
    settleComparison();
    keys("Esc");
    if (expectedDevice == DeviceKind::Cpu) {
        EXPECT_EQ(faults->listings, 0);
    }

    keys("C");
    settleComparison();
    EXPECT_EQ(titleOfSide(0), "Original");
    EXPECT_THAT(readout("scope"), HasSubstr("no OpenCL device"));
    EXPECT_EQ(readout("verdict"), "From A to B");
    EXPECT_FALSE(table().isVisible());

    click(child<QToolButton>(window(), "ofDevices"));
    waitUntil([&] { return obstacle().isVisible(); });
    EXPECT_THAT(child<QLabel>(obstacle(), "title").text().toStdString(), HasSubstr("no OpenCL device"));
}

TEST_F(ComparingDevices, AfterACrashNoDriverIsLoadedUntilTheUserAsks) {
    const std::filesystem::path note = dataFolder() / "drivers" / "crashed";
    const auto forget = qScopeGuard(forgetDriverCrash);
    std::filesystem::create_directories(note.parent_path());
    putFile(note, "");
    ASSERT_TRUE(lastDriverCrash());
    faults->fault = FaultyDriver::Fault::NoPlatform;
    faults->listings = 0;
    keys("C");
    settleComparison();
    EXPECT_THAT(readout("scope"), HasSubstr("after a crash"));
    click(child<QToolButton>(window(), "ofDevices"));
    waitUntil([&] { return obstacle().isVisible(); });
    EXPECT_EQ(faults->listings, 0);

    click(child<QPushButton>(obstacle(), "retry"));
    waitUntil([&] { return child<QLabel>(obstacle(), "title").text().contains("no OpenCL device"); });
    EXPECT_GT(faults->listings, 0);
}

} // namespace

} // namespace calotype::test
