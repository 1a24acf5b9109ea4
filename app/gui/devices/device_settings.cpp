#include "app/gui/devices/device_settings.h"

#include "app/gui/style/wording.h"
#include "engine/render/crash_guard.h"

#include <QSettings>

namespace calotype::gui {

namespace {

DeviceChoice rememberedDevice() {
    try {
        return DeviceChoice::parse(QSettings().value("device", "auto").toString().toStdString());
    } catch (const UsageError&) {
        return {};
    }
}

const char* budgetSetting(DeviceKind kind) {
    return kind == DeviceKind::Cpu ? "memory/cpuMegabytes" : "memory/openClMegabytes";
}

int rememberedMegabytes(DeviceKind kind) {
    constexpr int least = 16;
    constexpr int most = 1 << 20;
    const qlonglong megabytes = QSettings().value(budgetSetting(kind)).toLongLong();
    return megabytes >= least && megabytes <= most ? static_cast<int>(megabytes) : 0;
}

} // namespace

QString openClKey(std::size_t index) {
    return QString("opencl:%1").arg(index);
}

DeviceSettings::DeviceSettings(std::optional<DeviceChoice> device, NewDrivers newDrivers)
    : chosen_(device ? *device : rememberedDevice()),
      newDrivers_(newDrivers),
      cpuMegabytes_(rememberedMegabytes(DeviceKind::Cpu)),
      openClMegabytes_(rememberedMegabytes(DeviceKind::OpenCl)) {
    if (device && device->kind == DeviceChoice::Kind::OpenCl)
        forgetDriverCrash();
    else if (chosen_.kind != DeviceChoice::Kind::Cpu)
        crash_ = toQt(lastDriverCrash().value_or(""));
}

DeviceChoice DeviceSettings::device() const {
    return crash_.isEmpty() ? chosen_ : DeviceChoice{DeviceChoice::Kind::Cpu};
}

RendererOptions DeviceSettings::exportOptions() const {
    return {.device = device(),
            .memoryBudget = static_cast<std::size_t>(cpuMegabytes_) << 20,
            .openClMemoryBudget = static_cast<std::size_t>(openClMegabytes_) << 20};
}

RendererOptions DeviceSettings::options() const {
    RendererOptions options = exportOptions();
    options.fuse = fused_;
    options.selfTest = newDrivers_ == NewDrivers::Tested;
    return options;
}

void DeviceSettings::choose(const QString& key) {
    chosen_ = DeviceChoice::parse(key.toStdString());
    QSettings().setValue("device", key);
    if (chosen_.kind != DeviceChoice::Kind::Cpu)
        forgetDriverCrash();
    crash_.clear();
    Q_EMIT changed();
}

QString DeviceSettings::key() const {
    const DeviceChoice choice = device();
    if (choice.kind != DeviceChoice::Kind::OpenCl)
        return choice.kind == DeviceChoice::Kind::Cpu ? "cpu" : "auto";
    try {
        const std::optional<int> index = devices_ ? chooseOpenClDevice(choice, *devices_) : choice.index;
        return index ? openClKey(*index) : "opencl";
    } catch (const DeviceUnavailable&) {
        return "cpu";
    }
}

int DeviceSettings::megabytes(DeviceKind kind) const {
    return kind == DeviceKind::Cpu ? cpuMegabytes_ : openClMegabytes_;
}

void DeviceSettings::setMegabytes(DeviceKind kind, int megabytes) {
    if (std::exchange(kind == DeviceKind::Cpu ? cpuMegabytes_ : openClMegabytes_, megabytes) == megabytes)
        return;
    QSettings().setValue(budgetSetting(kind), megabytes);
    Q_EMIT changed();
}

void DeviceSettings::setFused(bool fused) {
    fused_ = fused;
    Q_EMIT changed();
}

void DeviceSettings::tryAgain() {
    forgetDriverCrash();
    crash_.clear();
    Q_EMIT changed();
}

void DeviceSettings::listDevices() {
    background_.runInstead([this] {
        post(this, [this, devices = listOpenClDevices()] {
            devices_ = devices;
            Q_EMIT devicesListed();
        });
    });
}

} // namespace calotype::gui
