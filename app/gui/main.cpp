#include "app/gui/editor/photo_files.h"
#include "app/gui/style/wording.h"
#include "app/gui/window/application.h"
#include "app/gui/window/desktop.h"
#include "app/gui/window/main_window.h"
#include "engine/platform/signals.h"
#include "engine/render/crash_guard.h"
#include "modules/builtin.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace {

int wrongUsage(const std::string& text) {
    std::cerr << "calotype: " << text << '\n';
    return 2;
}

} // namespace

int main(int argc, char** argv) {
    using namespace calotype;
    surviveFileSizeLimit();
    guardAgainstDriverCrashes();
    const bool canShow = gui::hasDisplay();
    if (!canShow)
        qputenv("QT_QPA_PLATFORM", "minimal");
    const QApplication application(argc, argv);
    gui::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("Main", "Calotype, a fast photo editor."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"device", QApplication::translate("Main", "auto, cpu, opencl or opencl:N."), "device"});
    parser.addPositionalArgument(
        "photo", QApplication::translate("Main", "A photo or a folder. Without it, the sample."), "[photo]");
    if (!parser.parse(QApplication::arguments()))
        return wrongUsage(parser.errorText().toStdString());
    parser.process(application);

    std::optional<DeviceChoice> device;
    try {
        if (parser.isSet("device"))
            device = DeviceChoice::parse(parser.value("device").toStdString());
    } catch (const UsageError& error) {
        return wrongUsage(error.what());
    }
    const QStringList photos = parser.positionalArguments();
    if (photos.size() > 1)
        return wrongUsage(QApplication::translate("Main", "give one photo at a time").toStdString());
    if (!canShow) {
        std::cerr << QApplication::translate("Main", "calotype: there is no display; calotype-cli needs none")
                         .toStdString()
                  << '\n';
        return 1;
    }

    gui::MainWindow window(builtinModules(), device, gui::NewDrivers::Tested);
    window.open(photos.isEmpty() ? gui::samplePath() : gui::toPath(photos.front()));
    window.show();
    return QApplication::exec();
}
