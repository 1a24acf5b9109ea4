#include "app/gui/style/wording.h"
#include "app/gui/timing/timing_panel.h"
#include "app/gui/timing/timing_text.h"
#include "app/gui/widgets/readout.h"
#include "engine/core/platform.h"
#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/gui/cases/gate.h"
#include "tests/gui/cases/window_test.h"

#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <ranges>

namespace calotype::test {

namespace {

using testing::HasSubstr;

const std::vector<gui::BarCell>& timingRow(const gui::BarRows& table, const QString& title) {
    for (const std::vector<gui::BarCell>& row : table.rows) {
        if (row[0].text == title)
            return row;
    }
    throw std::runtime_error("the table has no " + title.toStdString());
}

class TimingViews : public WindowTest {
protected:
    /// A small developed picture, since PoCL compiles each kernel anew.
    void SetUp() override {
        QImage picture(300, 200, QImage::Format_RGB32);
        picture.fill(qRgb(150, 110, 70));
        photo = folder / "tan.png";
        ASSERT_TRUE(picture.save(gui::pathText(photo)));
        openAfresh();
        keys("T");
        driver->settle();
    }

    gui::TimingPanel& panel() { return child<gui::TimingPanel>(window()); }
    std::string readout(const QString& name) {
        return child<gui::Readout>(panel(), name).text().toStdString();
    }
    const gui::BarRows& table(const QString& name) { return child<gui::BarTable>(panel(), name).contents(); }
    gui::Profiler& profiler() { return child<gui::Profiler>(panel()); }

    void expectCaptionOf(const Timing& timing, const std::string& kind) {
        waitUntil([&] { return !child<QTimer>(panel(), "pace").isActive(); });
        const std::string words = kind + " " + gui::TimingText::time(timing.pipelineMs).toStdString();
        EXPECT_THAT(readout("timingCaption"), HasSubstr(words));
    }

    void profile() {
        click(child<QPushButton>(panel(), "profile"));
        waitUntil([&] { return !profiler().isRunning(); });
    }

    /// Returns what the banner then says.
    std::string exportTrace(const std::filesystem::path& file) {
        click(child<QPushButton>(panel(), "exportTrace"));
        auto& dialog = child<QFileDialog>(window());
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        child<QLineEdit>(dialog, "fileNameEdit").setText(gui::pathText(file));
        static_cast<QDialog&>(dialog).accept();
        waitUntil([&] { return banner().find(file.filename()) != std::string::npos; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return banner();
    }

    static std::vector<QJsonObject> traceEvents(const std::filesystem::path& file, const QString& key,
                                                const QString& value) {
        const QJsonArray all = QJsonDocument::fromJson(fileContents(file).c_str())["traceEvents"].toArray();
        std::vector<QJsonObject> found;
        for (const QJsonValue event : all) {
            if (event[key] == value)
                found.push_back(event.toObject());
        }
        return found;
    }

    FaultyDriver faults;
};

TEST_F(TimingViews, ShowsEachModuleOfTheLastFrameAndLoadsNoDriver) {
    dragSlider("exposure", "ev", 1);
    driver->settle();
    const Timing timing = frames.back().timing;
    expectCaptionOf(timing, "Exact");
    EXPECT_THAT(readout("timingCaption"), HasSubstr(timing.deviceName));
    EXPECT_THAT(readout("cacheUse"), HasSubstr(gui::TimingText::bytes(timing.budgetBytes).toStdString()));
    EXPECT_EQ(table("frameTable").rows.size(), timing.modules.size());
    const std::vector<gui::BarCell>& row = timingRow(table("frameTable"), "Exposure");
    const ModuleTime& exposed = *std::ranges::find(timing.modules, "exposure", &ModuleTime::name);
    EXPECT_TRUE(row[1].text.endsWith(gui::TimingText::time(exposed.ms)));
    EXPECT_GT(row[1].bar.value().length, 0);
    EXPECT_EQ(row[3].text.toStdString(), "300 × 200");
    if (expectedDevice == DeviceKind::Cpu) {
        EXPECT_EQ(row[2].text.toStdString(), "CPU");
        EXPECT_EQ(faults.listings, 0);
    }
}

TEST_F(TimingViews, IsRememberedAndGivesWayToTheFullScreen) {
    const int low = canvas().height();
    restart();
    driver->open(photo);
    EXPECT_TRUE(panel().isVisible());
    keys("F");
    EXPECT_FALSE(panel().isVisible());
    keys("F");
    EXPECT_TRUE(panel().isVisible());
    keys("T");
    restart();
    driver->open(photo);
    EXPECT_FALSE(panel().isVisible());
    EXPECT_GT(canvas().height(), low + 200);
    // Hidden, it has filled no table; shown, it knows the frames that it missed.
    EXPECT_TRUE(table("frameTable").rows.empty());
    const Timing missed = frames.back().timing;
    keys("T");
    EXPECT_THAT(readout("timingCaption"), HasSubstr(gui::TimingText::time(missed.pipelineMs).toStdString()));
}

TEST_F(TimingViews, PointingAtAFrameShowsItAndAClickHoldsIt) {
    canvas().zoomTo(0.5);
    driver->settle();
    auto& graph = child<gui::FrameGraph>(panel());
    const int draft = std::ssize(graph.frames()) - 2;
    const Timing drafted = graph.frames().at(draft)->timing;
    expectCaptionOf(frames.back().timing, "Exact");
    driver->settle();
    const auto colorOf = [&](int index) {
        return driver->onScreen(graph).pixelColor((graph.barOf(index).bottomLeft() + QPoint(1, 0)) *
                                                  graph.devicePixelRatio());
    };
    EXPECT_EQ(colorOf(draft), gui::theme::dim);
    EXPECT_EQ(colorOf(draft + 1), gui::theme::accent);

    moveTo(graph, graph.barOf(draft).center());
    expectCaptionOf(drafted, "Draft");
    moveTo(canvas(), {5, 5});
    expectCaptionOf(frames.back().timing, "Exact");

    click(graph, graph.barOf(draft).center());
    moveTo(canvas(), {5, 5});
    expectCaptionOf(drafted, "Held   ·   Draft");
    keys("Right");
    expectCaptionOf(frames.back().timing, "Held   ·   Exact");
    keys("Right");
    EXPECT_THAT(readout("timingCaption"), testing::StartsWith("Exact"));
}

TEST_F(TimingViews, ProfilesEveryDeviceAndExportsThoseTraces) {
    profile();
    const std::vector<gui::DeviceOutcome> devices = profiler().outcomes();
    ASSERT_GE(devices.size(), 2);
    ASSERT_TRUE(devices[1].figures) << readout("profileStatus");
    EXPECT_EQ(devices[1].figures->timing.device, DeviceKind::OpenCl);
    EXPECT_EQ(readout("timingCaption"), "Visible region   ·   300 × 200 px");
    EXPECT_EQ(table("profileTable").columns[3].title, devices[1].name);
    const std::vector<gui::BarCell>& row = timingRow(table("profileTable"), "Output");
    const double onCpu = devices[0].figures->modules.back().median;
    const double withOpenCl = devices[1].figures->modules.back().median;
    EXPECT_EQ(row[1].text, gui::TimingText::time(onCpu));
    EXPECT_TRUE(row[2].text.startsWith("± "));
    EXPECT_EQ(row[3].text, gui::TimingText::time(withOpenCl));
    EXPECT_NEAR(row[5].text.chopped(1).toDouble(), onCpu / withOpenCl, 0.005 + 0.05 * onCpu / withOpenCl);

    const int launches = faults.launches;
    EXPECT_THAT(exportTrace(folder / "both.json"), HasSubstr("Wrote"));
    EXPECT_EQ(faults.launches, launches);
    EXPECT_EQ(traceEvents(folder / "both.json", "name", "process_name").size(), devices.size());
    EXPECT_FALSE(traceEvents(folder / "both.json", "name", "download").empty());
}

TEST_F(TimingViews, ADeviceThatFailsHasNoFigures) {
    faults.fault = FaultyDriver::Fault::Context;
    profile();
    EXPECT_THAT(readout("profileStatus"), HasSubstr("clCreateContext"));
    ASSERT_GT(table("profileTable").rows.size(), 2);
    for (const std::vector<gui::BarCell>& row : table("profileTable").rows) {
        EXPECT_TRUE(row[1].bar);
        EXPECT_EQ(row[3].text.toStdString(), "failed");
        EXPECT_EQ(row[5].text.toStdString(), "");
    }
    EXPECT_THAT(exportTrace(folder / "one.json"), HasSubstr("failed, and is left out"));
    EXPECT_EQ(traceEvents(folder / "one.json", "name", "process_name").size(), 1);
}

TEST_F(TimingViews, AfterADriversCrashOnlyTheCpuIsProfiled) {
    const std::filesystem::path note = dataFolder() / "drivers" / "crashed";
    std::filesystem::create_directories(note.parent_path());
    putFile(note, "");
    const int listings = faults.listings;
    profile();
    std::filesystem::remove(note);
    EXPECT_EQ(faults.listings, listings);
    EXPECT_EQ(table("profileTable").columns.size(), 3);
    EXPECT_THAT(readout("profileStatus"), HasSubstr("crashed"));
}

TEST_F(TimingViews, ATraceIsOfThePresentEditAndCostsNoOtherFile) {
    faults.fault = FaultyDriver::Fault::NoPlatform;
    canvas().zoomTo(8);
    click(child<QToolButton>(panel(), "devicesTab"));
    auto& extent = child<QComboBox>(panel(), "profileExtent");
    extent.setFocus();
    keys("Down");
    profile();
    EXPECT_EQ(readout("timingCaption"), "Whole picture   ·   300 × 200 px");
    dragSlider("exposure", "ev", 1);
    driver->settle();
    EXPECT_THAT(readout("timingCaption"), HasSubstr("Out of date"));

    exportTrace(folder / "fresh.json");
    EXPECT_TRUE(
        std::ranges::any_of(traceEvents(folder / "fresh.json", "cat", "kernel"), [](const auto& event) {
            return event["args"]["module"].toString().contains("exposure");
        }));

    const std::string original = fileContents(photo);
    EXPECT_THAT(exportTrace(photo), HasSubstr("ends in .json"));
    EXPECT_EQ(fileContents(photo), original);
    EXPECT_THAT(exportTrace(folder / "tan.png.calotype.json"), HasSubstr("sidecar"));
    std::filesystem::create_symlink(folder / "gone" / "trace.json", folder / "link.json");
    EXPECT_THAT(exportTrace(folder / "link.json"), HasSubstr("its folder does not exist"));
}

TEST_F(TimingViews, AProfileThatIsStoppedLeavesNothing) {
    faults.fault = FaultyDriver::Fault::NoPlatform;
    {
        const ClosedGate gate;
        keys("Shift+T");
        waitUntil([&] { return ClosedGate::holdsRender() && !profiler().outcomes().empty(); });
        EXPECT_THAT(readout("profileStatus"), HasSubstr("Profiling CPU"));
        profiler().exportTrace(folder / "never.json");
        click(child<QPushButton>(panel(), "profile"));
        EXPECT_THAT(readout("profileStatus"), HasSubstr("Stopped"));
        EXPECT_THAT(banner(), HasSubstr("never.json was not written"));
    }
    EXPECT_FALSE(profiler().outcomes().at(0).figures);
    profile();
    EXPECT_TRUE(profiler().outcomes().at(0).figures);
    EXPECT_FALSE(std::filesystem::exists(folder / "never.json"));

    // Another photo, and then the window's end, come in the middle of one.
    keys("Shift+T");
    std::filesystem::copy(photo, folder / "other.png");
    driver->open(folder / "other.png");
    EXPECT_TRUE(table("profileTable").rows.empty());
    keys("Shift+T");
    EXPECT_TRUE(profiler().isRunning());
}

TEST(TimingTable, BracketsSharedKernelsAndTellsCacheHitsAndTransfers) {
    using enum gui::BarCell::Bracket;
    constexpr DeviceKind gpu = DeviceKind::OpenCl;
    constexpr Rect area{8, 8, 640, 480};
    const Timing timing{
        .uploads = 1,
        .downloads = 1,
        .modules = {{"demosaic", "demosaic", 0, true},
                    {"white_balance", "white_balance", 1, false, true, gpu, area, 0, {3 << 20, 0, 1}},
                    {"crop", "crop"},
                    {"exposure", "exposure", 1, false, true, gpu, area, 12 << 20},
                    {"output", "output", 4, false, false, gpu, area, 0, {0, 1 << 20, 1}}}};
    const gui::BarRows table = gui::TimingText::ofFrame(builtinModules(), {true, timing});
    std::vector<gui::BarCell::Bracket> brackets;
    std::vector<std::string> lines;
    for (const std::vector<gui::BarCell>& row : table.rows) {
        brackets.push_back(row[0].bracket);
        QStringList words;
        for (const gui::BarCell& cell : row | std::views::drop(1))
            words << cell.text;
        lines.push_back(words.join('|').toStdString());
    }
    EXPECT_THAT(brackets, testing::ElementsAre(None, Top, Middle, Bottom, None));
    EXPECT_THAT(lines, testing::ElementsAre("cached||||", "≈ 1.00 ms|OpenCL|640 × 480|↑ 3.0 MB|",
                                            "no work||||", "≈ 1.00 ms|OpenCL|640 × 480||12 MB",
                                            "4.00 ms|OpenCL|640 × 480|↓ 1.0 MB|"));
    EXPECT_THAT(table.rows[1][1].tip.toStdString(), HasSubstr("took 2.00 ms"));
    EXPECT_DOUBLE_EQ(table.rows[4][1].bar->length, 0.8);
    EXPECT_DOUBLE_EQ(table.rows[4][1].bar->extra, 0.2);
    EXPECT_EQ(gui::TimingText::totals(timing).toStdString(),
              "Modules 6.00 ms   ·   Transfers 2.00 ms (1 up, 1 down)   ·   Wrote 12 MB");
}

} // namespace

} // namespace calotype::test
