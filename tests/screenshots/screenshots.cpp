// Drives the real window through the scenes of the manual. See tools/screenshots.

#include "app/gui/controls/slider.h"
#include "app/gui/shoot/browser.h"
#include "app/gui/style/languages.h"
#include "app/gui/style/wording.h"
#include "app/gui/sweep/sweep_view.h"
#include "app/gui/timing/profiler.h"
#include "app/gui/timing/timing_panel.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/scope_area.h"
#include "modules/builtin.h"
#include "tests/bench/bench_main.h"
#include "tests/driver/faulty_driver.h"
#include "tests/gui/driver/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QPainter>
#include <QSettings>
#include <QTest>

#include <map>

namespace calotype::test {

namespace {

/// A fresh window on a copy of the sample.
class Studio {
public:
    Studio() : driver(builtinModules(), DeviceChoice{DeviceChoice::Kind::Cpu}, {1600, 940}) {
        std::filesystem::copy(sourceFile("resources/sample/dandelions.jpg"), folder / "dandelions.jpg");
        driver.open(folder / "dandelions.jpg");
    }

    gui::MainWindow& window() { return driver.window(); }

    void keys(std::initializer_list<const char*> strokes) {
        for (const char* stroke : strokes) {
            pressKeys(window(), stroke);
            QTest::qWait(100);
        }
    }

    void edit() {
        gui::Editor& editor = window().editor();
        editor.set("exposure", {{"ev", 0.2}});
        editor.set("tone", {{"highlights", -35.0}});
        editor.set("tone", {{"shadows", 30.0}});
        editor.set("local_contrast", {{"clarity", 18.0}});
        editor.set("color", {{"vibrance", 15.0}});
        driver.settle();
    }

    /// In fractions of the picture.
    void draw(QPointF from, QPointF to) {
        const QRectF area = driver.canvas().pictureRect();
        const QTransform onCanvas(area.width(), 0, 0, area.height(), area.x(), area.y());
        drag(driver.canvas(), onCanvas.map(from), onCanvas.map(to));
        driver.settle();
    }

    /// Scopes, thumbnails and figures come a while after the picture.
    static QImage shot(QWidget& widget, int waitMs = 1000) {
        QTest::qWait(waitMs);
        return widget.grab().toImage();
    }

    TemporaryFolder folder;
    WindowDriver driver;
};

QImage editingScene(Studio& studio) {
    studio.edit();
    return Studio::shot(studio.window());
}

QImage searchScene(Studio& studio) {
    studio.edit();
    studio.keys({"Ctrl+K"});
    typeText(studio.window(), "shadow");
    return Studio::shot(studio.window());
}

QImage scopesScene(Studio& studio) {
    auto& area = child<gui::ScopeArea>(studio.window());
    area.setMinimumHeight(260);
    QImage row(3 * area.width(), area.minimumHeight(), QImage::Format_RGB32);
    for (int view = 0; view < 3; ++view) {
        studio.keys({"H"});
        const QImage scope = Studio::shot(area);
        QPainter(&row).drawImage(view * scope.width(), 0, scope);
    }
    return row;
}

QImage masksScene(Studio& studio) {
    studio.keys({"Shift+M"});
    studio.draw({0.35, 0.33}, {0.52, 0.62});
    studio.window().editor().set(studio.driver.document().history().current().instance, {{"exposure", 0.7}});
    return Studio::shot(studio.window());
}

QImage healingScene(Studio& studio) {
    studio.keys({"Q"});
    studio.draw({0.7, 0.75}, {0.72, 0.77});
    return Studio::shot(studio.window());
}

/// A street front, as seen from below.
QImage leaningHouses() {
    QImage picture(1500, 1000, QImage::Format_RGB32);
    picture.fill(0x7fa8e0);
    QTransform leaning;
    QTransform::squareToQuad(QList<QPointF>{{150, 0}, {1350, 0}, {1650, 1000}, {-150, 1000}}, leaning);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(leaning);
    const std::array<QRgb, 4> walls{0xa8573f, 0xdcc590, 0x8aa0a4, 0xcf7f55};
    for (int house = -1; house < 5; ++house) {
        const double roof = 0.12 + 0.07 * ((house + 2) * 2 % 3);
        painter.fillRect(QRectF(house / 4.0, roof, 0.25, 1), QColor(walls.at((house + 4) % 4)));
        for (int pane = 0; pane < 18; ++pane) {
            const int storey = pane / 3;
            const QRectF frame(house / 4.0 + 0.03 + 0.075 * (pane % 3), roof + 0.05 + 0.16 * storey, 0.04,
                               0.1);
            painter.fillRect(frame, QColor(0xf0f0f0));
            painter.fillRect(frame.adjusted(0.004, 0.008, -0.004, -0.008), QColor(0x38465a));
        }
    }
    return picture;
}

QImage guidesScene(Studio& studio) {
    leaningHouses().save(gui::pathText(studio.folder / "street.png"));
    studio.driver.open(studio.folder / "street.png");
    click(studio.driver.control("perspective", "drawGuides"));
    studio.driver.settle();
    studio.draw({0.27, 0.3}, {0.21, 0.9});
    studio.draw({0.73, 0.3}, {0.79, 0.9});
    return Studio::shot(studio.window());
}

QImage browsingScene(Studio& studio) {
    const QImage sample(gui::pathText(studio.folder / "dandelions.jpg"));
    std::filesystem::create_directory(studio.folder / "Meadow");
    for (int number = 0; number < 30; ++number) {
        const QSize size = number % 7 == 3 ? QSize(800, 1200) : QSize(1350, 900);
        const QPoint corner(number * 317 % (sample.width() - size.width()),
                            number * 131 % (sample.height() - size.height()));
        sample.copy({corner, size})
            .save(gui::pathText(studio.folder / "Meadow") + QString("/IMG_%1.JPG").arg(101 + number));
    }
    studio.window().open(studio.folder / "Meadow");
    waitUntil([&] { return !studio.window().browser().shoot().scan().isBusy(); });
    studio.keys({"3", "Right", "X", "Right", "Right", "P", "5", "Down", "8", "Left", "4", "Shift+Left"});
    return Studio::shot(studio.window(), 3000);
}

QImage stepsScene(Studio& studio) {
    studio.window().editor().set("monochrome", {{"green", -20.0}});
    studio.window().editor().set("split_toning",
                                 {{"shadows_saturation", 45.0}, {"highlights_saturation", 60.0}});
    studio.keys({"Ctrl+N"});
    typeText(studio.window(), "Toned");
    studio.keys({"Return", "Ctrl+Shift+R"});
    studio.edit();
    studio.keys({"Shift+C"});
    return Studio::shot(studio.window(), 4000);
}

QImage devicesScene(Studio& studio) {
    FaultyDriver faults;
    faults.planted = FaultyDriver::Planted::Wrong;
    studio.window().editor().set("exposure", {{"ev", 0.3}});
    studio.keys({"C", "4"});
    return Studio::shot(studio.window(), 20'000);
}

QImage sweepScene(Studio& studio) {
    gui::Editor& editor = studio.window().editor();
    auto& view = child<gui::SweepView>(studio.window());
    Q_EMIT editor.sweepAsked("tone", "shadows", false);
    Q_EMIT editor.sweepAsked("color", "vibrance", true);
    waitUntil([&] { return view.isAtRest(); });
    return Studio::shot(studio.window());
}

QImage timingScene(Studio& studio) {
    studio.edit();
    studio.keys({"T"});
    auto& slider = studio.driver.control<gui::Slider>("exposure", "ev");
    const QPointF start = slider.handleAt(slider.value());
    press(slider, start);
    for (int move = 0; move < 60; ++move) {
        moveTo(slider, start + QPointF(move % 12, 0));
        QTest::qWait(30);
    }
    release(slider, start);
    return Studio::shot(studio.window(), 2000);
}

QImage profileScene(Studio& studio) {
    studio.edit();
    studio.keys({"Shift+T"});
    auto& panel = child<gui::TimingPanel>(studio.window());
    waitUntil([&] { return !child<gui::Profiler>(panel).isRunning(); });
    return Studio::shot(panel);
}

QImage dialogScene(Studio& studio, const char* key) {
    studio.keys({key});
    return Studio::shot(child<QDialog>(studio.window()));
}

QImage shortcutsScene(Studio& studio) {
    studio.keys({"F1"});
    child<QDialog>(studio.window()).resize(1320, 860);
    return Studio::shot(child<QDialog>(studio.window()));
}

/// For cut-off words: the whole length of the tools, in columns.
QImage toolsScene(Studio& studio) {
    studio.keys({"Ctrl+F"});
    for (auto* header : studio.window().findChildren<gui::FoldHeader*>())
        header->setChecked(true);
    const QImage strip = Studio::shot(*studio.driver.panel("exposure").parentWidget()->parentWidget());
    constexpr int columns = 6;
    const int height = strip.height() / columns + 1;
    QImage sheet(columns * strip.width(), height, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    for (int column = 0; column < columns; ++column)
        QPainter(&sheet).drawImage(column * strip.width(), -column * height, strip);
    return sheet;
}

void takeScreenshots(const QCommandLineParser& parser) {
    const std::map<QString, QImage (*)(Studio&)> scenes{{"window", editingScene},
                                                        {"search", searchScene},
                                                        {"scopes", scopesScene},
                                                        {"masks", masksScene},
                                                        {"healing", healingScene},
                                                        {"guides", guidesScene},
                                                        {"browsing", browsingScene},
                                                        {"compare-steps", stepsScene},
                                                        {"compare-devices", devicesScene},
                                                        {"sweep", sweepScene},
                                                        {"timing", timingScene},
                                                        {"profile", profileScene},
                                                        {"shortcuts", shortcutsScene},
                                                        {"tools", toolsScene},
                                                        {"preferences",
                                                         [](Studio& studio) {
                                                             return dialogScene(studio, "Ctrl+,");
                                                         }},
                                                        {"export", [](Studio& studio) {
                                                             return dialogScene(studio, "Ctrl+E");
                                                         }}};
    gui::useLanguage(parser.value("language"));
    for (const QString& file : parser.positionalArguments()) {
        const auto scene = scenes.find(QFileInfo(file).baseName());
        if (scene == scenes.end())
            throw UsageError(file.toStdString() + " is named after no scene");
        QSettings().clear();
        Studio studio;
        if (!scene->second(studio).save(file, nullptr, 85))
            throw Error(file.toStdString() + " cannot be written");
    }
}

void describeScreenshots(QCommandLineParser& parser) {
    parser.addPositionalArgument("files", "The pictures to write, each named after its scene.");
    parser.addOption({"language", "Such as de or zh_CN.", "code", "en"});
}

} // namespace

} // namespace calotype::test

int main(int argc, char** argv) {
    return calotype::test::benchMain(argc, argv, calotype::test::describeScreenshots,
                                     calotype::test::takeScreenshots);
}
