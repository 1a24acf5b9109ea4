#include "app/gui/devices/device_menu.h"

#include "app/gui/devices/device_settings.h"
#include "app/gui/style/wording.h"
#include "app/gui/window/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace calotype::gui {

DeviceMenu::DeviceMenu(QMenu* menu, DeviceSettings& settings, const Actions& actions)
    : QObject(menu), settings_(settings), choices_(new QActionGroup(this)) {
    addChoice(menu, tr("Automatic"), "auto");
    addChoice(menu, toQt(cpuDeviceName()), "cpu");

    openCl_ = menu->addMenu(tr("OpenCL"));
    openCl_->setObjectName("openClDevices");
    openCl_->setToolTipsVisible(true);
    openCl_->addAction(tr("Looking for devices…"))->setEnabled(false);
    connect(openCl_, &QMenu::aboutToShow, &settings, &DeviceSettings::listDevices, Qt::SingleShotConnection);
    menu->addAction(actions.tryAgain);

    menu->addSeparator();
    QAction* unfused = menu->addAction(tr("Time each module alone (slower)"));
    unfused->setCheckable(true);
    connect(unfused, &QAction::toggled, this, [this](bool on) { settings_.setFused(!on); });
    menu->addAction(actions.preferences);

    connect(&settings, &DeviceSettings::changed, this, &DeviceMenu::showChoice);
    connect(&settings, &DeviceSettings::devicesListed, this, &DeviceMenu::showDevices);
    showChoice();
}

QAction* DeviceMenu::addChoice(QMenu* menu, const QString& title, const QString& key) {
    QAction* action = choices_->addAction(menu->addAction(title));
    action->setObjectName(key);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, key] { settings_.choose(key); });
    return action;
}

void DeviceMenu::showChoice() {
    for (QAction* action : choices_->actions())
        action->setChecked(action->objectName() == settings_.key());
}

void DeviceMenu::showDevices() {
    const std::vector<OpenClDeviceInfo>& devices = *settings_.devices();
    const QRect before = openCl_->geometry();
    openCl_->clear();
    if (devices.empty())
        openCl_->addAction(tr("No OpenCL driver is installed"))->setEnabled(false);
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const OpenClDeviceInfo& device = devices[index];
        QAction* action = addChoice(openCl_, toQt(device.name), openClKey(index));
        action->setEnabled(device.problem.empty());
        action->setToolTip(plainTip(toQt(device.problem.empty() ? device.platform : device.problem)));
    }
    showChoice();
    // At the screen's edge the list opens to the left, and must not grow over its parent.
    if (openCl_->isVisible() && before.left() < openCl_->parentWidget()->x())
        openCl_->move(before.right() + 1 - openCl_->width(), before.top());
}

} // namespace calotype::gui
