#include "app/gui/devices/device_list.h"

#include "app/gui/devices/device_settings.h"
#include "app/gui/devices/dialog_parts.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace calotype::gui {

DeviceList::DeviceList(DeviceSettings& settings, QWidget* parent)
    : QWidget(parent),
      settings_(settings),
      choices_(new QButtonGroup(this)),
      rows_(new QVBoxLayout),
      look_(dialogButton("showDevices", tr("Show OpenCL devices"), this)),
      status_(dimLabel({}, this)) {
    look_->setToolTip(tr("Loads their drivers"));
    status_->setObjectName("listing");
    look_->setToolTip(tr("Loads the OpenCL drivers, to list their devices"));
    status_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addLayout(rows_);
    column->addWidget(look_, 0, Qt::AlignLeft);
    column->addWidget(status_);
    addChoice("auto", tr("Automatic"), tr("A GPU if there is one, else the CPU"));
    addChoice("cpu", toQt(cpuDeviceName()), tr("Loads no OpenCL driver"));

    connect(look_, &QPushButton::clicked, this, &DeviceList::look);
    connect(choices_, &QButtonGroup::buttonClicked, this,
            [this](const QAbstractButton* button) { settings_.choose(button->objectName()); });
    connect(&settings, &DeviceSettings::changed, this, &DeviceList::showChoice);
    connect(&settings, &DeviceSettings::devicesListed, this, &DeviceList::showDevices);
    if (settings.devices())
        showDevices();
    else
        showChoice();
}

QWidget* DeviceList::addChoice(const QString& key, const QString& title, const QString& detail) {
    auto* row = new QWidget(this);
    auto* button = new QRadioButton(literalLabel(title), row);
    button->setObjectName(key);
    button->setAccessibleDescription(detail);
    button->setToolTip(tr("Changes the speed, and not the picture"));
    choices_->addButton(button);
    QLabel* label = dimLabel(detail, row);
    label->setContentsMargins(23, 0, 0, 0);
    auto* lines = new QVBoxLayout(row);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(1);
    lines->addWidget(button);
    lines->addWidget(label);
    rows_->addWidget(row);
    return row;
}

void DeviceList::look() {
    look_->hide();
    status_->setText(tr("Looking for OpenCL devices…"));
    status_->show();
    settings_.listDevices();
}

void DeviceList::showDevices() {
    qDeleteAll(std::exchange(openClRows_, {}));
    const std::vector<OpenClDeviceInfo>& devices = *settings_.devices();
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const OpenClDeviceInfo& device = devices[index];
        QString detail = tr("%1   ·   driver %2   ·   %3")
                             .arg(toQt(device.platform), toQt(device.driver), memoryText(device.memoryBytes));
        if (!device.problem.empty())
            detail += '\n' + tr("Cannot be used: %1").arg(toQt(device.problem));
        openClRows_ << addChoice(openClKey(index), toQt(device.name), detail);
        openClRows_.back()->setEnabled(device.problem.empty());
    }
    look_->hide();
    status_->setText(tr("No OpenCL driver is installed."));
    status_->setVisible(devices.empty());
    showChoice();
}

void DeviceList::showChoice() {
    for (QAbstractButton* button : choices_->buttons())
        button->setChecked(button->objectName() == settings_.key());
    // Any other choice has loaded the drivers already.
    if (!look_->isHidden() && settings_.key() != "cpu")
        look();
}

} // namespace calotype::gui
