#include "app/gui/help/system_report.h"

#include "app/gui/devices/device_settings.h"
#include "app/gui/devices/failure_log.h"
#include "app/gui/style/languages.h"
#include "app/gui/style/wording.h"
#include "engine/core/platform.h"
#include "engine/io/library_versions.h"

#include <QGuiApplication>
#include <QScreen>

namespace calotype::gui {

namespace {

QString reportedBudget(int megabytes) {
    return megabytes == 0 ? QString("automatic") : QString("%1 MB").arg(megabytes);
}

QStringList reportedDevices(const DeviceSettings& settings) {
    const auto& devices = settings.devices();
    if (!devices || devices->empty())
        return {devices ? "OpenCL: no driver" : "OpenCL: not loaded"};
    QStringList lines;
    for (const OpenClDeviceInfo& device : *devices) {
        lines << QString("%1: %2, %3 MB, %4")
                     .arg(openClKey(lines.size()), toQt(device.name),
                          QString::number(device.memoryBytes >> 20), toQt(device.driverLabel()));
        if (!device.problem.empty())
            lines.last() += " (" + toQt(device.problem) + ')';
    }
    return lines;
}

} // namespace

QString systemReport(const DeviceSettings& settings, const FailureLog& failures, const QScreen& screen) {
    QStringList lines{"Calotype " + QCoreApplication::applicationVersion(),
                      QString("Libraries: Qt %1, %2").arg(qVersion(), toQt(libraryVersions())),
                      QString("System: %1, %2 %3, %4")
                          .arg(QSysInfo::prettyProductName(), QSysInfo::kernelType(),
                               QSysInfo::kernelVersion(), QSysInfo::currentCpuArchitecture()),
                      QString("Screen: %1, %2x%3 at %4%")
                          .arg(QGuiApplication::platformName())
                          .arg(screen.size().width())
                          .arg(screen.size().height())
                          .arg(100 * screen.devicePixelRatio()),
                      QString("Language: %1, with the numbers of %2").arg(languageInUse(), QLocale().name()),
                      QString("cpu: %1, %2 MB").arg(toQt(cpuDeviceName())).arg(physicalMemory() >> 20)};
    lines << reportedDevices(settings) << "Chosen device: " + settings.key()
          << QString("Memory for pictures: CPU %1, OpenCL %2")
                 .arg(reportedBudget(settings.megabytes(DeviceKind::Cpu)),
                      reportedBudget(settings.megabytes(DeviceKind::OpenCl)));
    return lines.join('\n') + '\n' + failures.entries();
}

} // namespace calotype::gui
