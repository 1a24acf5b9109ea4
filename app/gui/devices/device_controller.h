#pragma once

#include "app/gui/devices/failure_log.h"

#include <QPointer>

class QAction;
class QDialog;

namespace calotype {
class Registry;
}

namespace calotype::gui {

struct Actions;
class Banner;
class DeviceSettings;
class Preview;
class SelfTestDialog;

/// Tells the user, once, what went wrong with a device, and opens the dialogs that deal with it.
class DeviceController : public QObject {
    Q_OBJECT

public:
    DeviceController(const Registry& registry, DeviceSettings& settings, const Actions& actions,
                     Banner& banner, QWidget* window);
    ~DeviceController() override;

    /// Reports its failures, and offers to try again when the CPU has taken over from its device.
    void watch(const Preview& preview);
    void report(const DeviceNotice& notice);
    /// To the clipboard, once the devices are listed. Who has chosen the CPU gets no driver loaded for it.
    void copySystemReport();

private:
    void startAfresh();
    void showPreferences();
    void showFailures();
    void runSelfTest();

    const Registry& registry_;
    DeviceSettings& settings_;
    const Actions& actions_;
    Banner& banner_;
    QWidget* window_;
    QAction* details_;
    FailureLog log_;
    QPointer<QDialog> preferences_;
    QPointer<QDialog> failures_;
    QPointer<SelfTestDialog> selfTest_;
};

} // namespace calotype::gui
