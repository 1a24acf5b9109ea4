#include "app/gui/devices/device_controller.h"

#include "app/gui/canvas/preview.h"
#include "app/gui/devices/device_settings.h"
#include "app/gui/devices/failure_dialog.h"
#include "app/gui/devices/preferences_dialog.h"
#include "app/gui/devices/self_test_dialog.h"
#include "app/gui/help/system_report.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/window/actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace calotype::gui {

namespace {

void bringForward(QDialog& dialog) {
    dialog.show();
    dialog.raise();
    dialog.activateWindow();
}

} // namespace

DeviceController::DeviceController(const Registry& registry, DeviceSettings& settings, const Actions& actions,
                                   Banner& banner, QWidget* window)
    : QObject(window),
      registry_(registry),
      settings_(settings),
      actions_(actions),
      banner_(banner),
      window_(window),
      details_(new QAction(tr("Details"), this)) {
    details_->setObjectName("details");
    details_->setWhatsThis(tr("What failed, where, and on which driver"));
    actions.failures->setEnabled(false);
    connect(&log_, &FailureLog::changed, this, [this] { actions_.failures->setEnabled(true); });
    connect(details_, &QAction::triggered, this, &DeviceController::showFailures);
    connect(actions.failures, &QAction::triggered, this, &DeviceController::showFailures);
    connect(actions.preferences, &QAction::triggered, this, &DeviceController::showPreferences);
    connect(actions.selfTest, &QAction::triggered, this, &DeviceController::runSelfTest);
    connect(actions.systemReport, &QAction::triggered, this, &DeviceController::copySystemReport);
    connect(actions.tryAgain, &QAction::triggered, &settings, &DeviceSettings::tryAgain);
    connect(&settings, &DeviceSettings::changed, this, &DeviceController::startAfresh);

    startAfresh();
    if (!settings.crash().isEmpty()) {
        log_.add({settings.crash().toStdString()});
        banner_.offer(settings.crash(), {actions.tryAgain});
    }
}

DeviceController::~DeviceController() {
    // They refer to the log and the settings.
    delete preferences_;
    delete failures_;
    delete selfTest_;
}

void DeviceController::watch(const Preview& preview) {
    connect(&preview, &Preview::deviceProblem, this, &DeviceController::report);
    connect(&preview, &Preview::cpuTookOver, this, [this] { actions_.tryAgain->setVisible(true); });
}

void DeviceController::report(const DeviceNotice& notice) {
    if (!log_.add(notice))
        return;
    details_->setVisible(!notice.failures.empty());
    banner_.offer(sentence(toQt(notice.text)), {details_, actions_.tryAgain});
}

void DeviceController::copySystemReport() {
    const auto copy = [this] {
        QGuiApplication::clipboard()->setText(systemReport(settings_, log_, *window_->screen()));
        banner_.showNotice(tr("The system report is on the clipboard."));
    };
    if (settings_.devices() || settings_.options().device.kind == DeviceChoice::Kind::Cpu) {
        copy();
        return;
    }
    connect(&settings_, &DeviceSettings::devicesListed, this, copy, Qt::SingleShotConnection);
    settings_.listDevices();
}

void DeviceController::startAfresh() {
    const bool crashed = !settings_.crash().isEmpty();
    log_.startAfresh();
    actions_.tryAgain->setVisible(crashed);
    if (!crashed)
        banner_.withdrawOfferOf(actions_.tryAgain);
}

void DeviceController::showPreferences() {
    if (!preferences_) {
        preferences_ = new PreferencesDialog(settings_, actions_, window_);
        preferences_->setAttribute(Qt::WA_DeleteOnClose);
    }
    bringForward(*preferences_);
}

void DeviceController::showFailures() {
    if (!failures_) {
        failures_ = new FailureDialog(log_, window_);
        failures_->setAttribute(Qt::WA_DeleteOnClose);
    }
    bringForward(*failures_);
}

void DeviceController::runSelfTest() {
    // It is kept when it closes: deleting it would wait for the driver.
    if (!selfTest_) {
        selfTest_ = new SelfTestDialog(registry_, window_);
        connect(selfTest_, &SelfTestDialog::tested, &settings_, &DeviceSettings::tryAgain);
        connect(selfTest_, &SelfTestDialog::failed, &log_, &FailureLog::add);
        connect(selfTest_, &SelfTestDialog::detailsWanted, this, &DeviceController::showFailures);
    }
    selfTest_->start({DeviceChoice::Kind::OpenCl, settings_.chosen().index});
    bringForward(*selfTest_);
}

} // namespace calotype::gui
