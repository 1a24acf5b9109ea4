#pragma once

#include "app/gui/editor/background.h"
#include "engine/render/renderer.h"

#include <QObject>

namespace calotype::gui {

/// Whether a driver that is new to Calotype has its kernels checked in the background.
enum class NewDrivers { Trusted, Tested };

/// The one owner of what the window computes on, and with how much memory. It remembers the user's choices.
class DeviceSettings : public QObject {
    Q_OBJECT

public:
    /// `device` takes the place of the remembered choice, until the user makes another.
    DeviceSettings(std::optional<DeviceChoice> device, NewDrivers newDrivers);

    /// For the canvas. After a crash they name the CPU, whatever was chosen.
    RendererOptions options() const;
    RendererOptions exportOptions() const;

    DeviceChoice chosen() const { return chosen_; }
    /// Takes what DeviceChoice::parse() does. All but the CPU count as trying again.
    void choose(const QString& key);
    /// The same words for the device in use. Once devices are listed, "opencl" gets its number.
    QString key() const;

    /// Zero is automatic.
    int megabytes(DeviceKind kind) const;
    void setMegabytes(DeviceKind kind, int megabytes);
    void setFused(bool fused);

    /// Words for the user while a crash keeps the window from the chosen device, and else none.
    const QString& crash() const { return crash_; }
    /// Forgets any crash, and starts the chosen device afresh.
    void tryAgain();

    /// Loads the drivers in the background, which a user of the CPU may be avoiding.
    void listDevices();
    /// Nothing until they are listed.
    const std::optional<std::vector<OpenClDeviceInfo>>& devices() const { return devices_; }

Q_SIGNALS:
    /// Renderers must start anew.
    void changed();
    void devicesListed();

private:
    DeviceChoice device() const;

    DeviceChoice chosen_;
    NewDrivers newDrivers_;
    int cpuMegabytes_;
    int openClMegabytes_;
    bool fused_ = true;
    QString crash_;
    std::optional<std::vector<OpenClDeviceInfo>> devices_;
    Background background_;
};

/// The key that chooses one of DeviceSettings::devices().
QString openClKey(std::size_t index);

} // namespace calotype::gui
