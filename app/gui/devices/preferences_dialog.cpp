#include "app/gui/devices/preferences_dialog.h"

#include "app/gui/devices/device_list.h"
#include "app/gui/devices/device_settings.h"
#include "app/gui/devices/dialog_parts.h"
#include "app/gui/style/languages.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/window/actions.h"
#include "engine/core/platform.h"

#include <QFormLayout>

#include <set>

namespace calotype::gui {

namespace {

QLabel* preferenceHeading(const QString& text, QWidget* parent) {
    QLabel* label = dimLabel(text, parent);
    label->setFont(theme::headingFont());
    return label;
}

QPushButton* standingFor(QAction* action, const QString& text, QWidget* parent) {
    QPushButton* button = triggering(new QPushButton(text, parent), action);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// In megabytes: those that fit in the memory, and the one in use.
std::set<int> budgetsWithin(std::size_t memoryBytes, int current) {
    std::set<int> sizes{0, current};
    for (int size = 64; static_cast<std::size_t>(size) << 20 <= memoryBytes; size *= 2) {
        sizes.insert(size);
        if (size >= 4096)
            sizes.insert(size / 4 * 3);
    }
    return sizes;
}

/// Until the devices are listed, the computer's own memory is the best guess for theirs.
std::size_t memoryOf(DeviceKind kind, const DeviceSettings& settings) {
    const auto& devices = settings.devices();
    if (kind == DeviceKind::Cpu || !devices || devices->empty())
        return physicalMemory();
    return std::ranges::max(*devices, {}, &OpenClDeviceInfo::memoryBytes).memoryBytes;
}

} // namespace

PreferencesDialog::PreferencesDialog(DeviceSettings& settings, const Actions& actions, QWidget* parent)
    : QDialog(parent), settings_(settings) {
    setWindowTitle(tr("Preferences"));
    QVBoxLayout* column = dialogColumn(this);
    // It grows when the devices are listed.
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(500);
    column->addWidget(preferenceHeading(tr("Device"), this));
    column->addWidget(makeRetryRow(actions.tryAgain));
    column->addWidget(new DeviceList(settings, this));
    column->addSpacing(12);
    column->addWidget(preferenceHeading(tr("Memory for pictures"), this));
    column->addLayout(makeBudgets());
    column->addSpacing(12);
    column->addWidget(preferenceHeading(tr("Language"), this));
    column->addLayout(makeLanguages());
    column->addSpacing(12);
    column->addLayout(makeButtons(actions));
}

QLayout* PreferencesDialog::makeLanguages() {
    auto* list = new DropDown(this);
    list->setObjectName("language");
    list->setAccessibleName(tr("Language"));
    list->setToolTip(tr("The language of the window. It changes no edit."));
    list->addItem(tr("As the system"), QString());
    for (const Language& language : languages)
        list->addItem(language.name, QString(language.code));
    list->setCurrentIndex(list->findData(preferredLanguage()));
    QLabel* note = dimLabel(tr("All but English are machine-translated."), this);
    connect(list, &QComboBox::activated, this, [list, note] {
        preferLanguage(list->currentData().toString());
        note->setText(tr("It changes when Calotype next starts."));
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(list);
    row->addWidget(note, 1);
    return row;
}

QWidget* PreferencesDialog::makeRetryRow(QAction* tryAgain) {
    auto* frame = new QFrame(this);
    frame->setObjectName("warning");
    QLabel* reason = plainLabel({}, frame);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(reason, 1);
    row->addWidget(standingFor(tryAgain, tr("Try again"), frame));
    const auto follow = [this, frame, reason, tryAgain] {
        reason->setText(settings_.crash().isEmpty() ? tr("OpenCL failed, and the CPU has taken over.")
                                                    : settings_.crash());
        frame->setVisible(tryAgain->isVisible());
    };
    connect(tryAgain, &QAction::visibleChanged, frame, follow);
    follow();
    return frame;
}

QLayout* PreferencesDialog::makeBudgets() {
    auto* rows = new QFormLayout;
    rows->setHorizontalSpacing(16);
    rows->setVerticalSpacing(8);
    rows->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    rows->addRow(tr("CPU"), makeBudget(DeviceKind::Cpu));
    rows->addRow(tr("OpenCL device"), makeBudget(DeviceKind::OpenCl));
    rows->addRow(dimLabel(tr("A smaller budget may be slower. It never changes the picture."), this));
    return rows;
}

QWidget* PreferencesDialog::makeBudget(DeviceKind kind) {
    const bool cpu = kind == DeviceKind::Cpu;
    auto* list = new DropDown(this);
    list->setObjectName(cpu ? "cpuMemory" : "openClMemory");
    list->setToolTip(cpu ? tr("Automatic is a quarter of the computer's memory, up to 4 GB")
                         : tr("Automatic is half of the device's memory, up to 8 GB"));
    list->setAccessibleName(cpu ? tr("CPU") : tr("OpenCL device"));
    list->setMinimumWidth(150);
    const auto fill = [this, list, kind] {
        const int current = settings_.megabytes(kind);
        // The engine gives a device with no budget of its own that of the CPU, if there is one.
        const bool followsCpu = kind != DeviceKind::Cpu && settings_.megabytes(DeviceKind::Cpu) > 0;
        const QString automatic = followsCpu ? tr("As for the CPU") : tr("Automatic");
        list->clear();
        for (const int size : budgetsWithin(memoryOf(kind, settings_), current))
            list->addItem(size == 0 ? automatic : memoryText(static_cast<std::size_t>(size) << 20), size);
        list->setCurrentIndex(list->findData(current));
    };
    connect(&settings_, &DeviceSettings::devicesListed, list, fill);
    connect(&settings_, &DeviceSettings::changed, list, fill, Qt::QueuedConnection);
    connect(list, &QComboBox::activated, this,
            [this, list, kind] { settings_.setMegabytes(kind, list->currentData().toInt()); });
    fill();
    return list;
}

QLayout* PreferencesDialog::makeButtons(const Actions& actions) {
    auto* row = new QHBoxLayout;
    row->addWidget(standingFor(actions.selfTest, tr("Run self-test"), this));
    row->addWidget(standingFor(actions.failures, tr("Failures…"), this));
    row->addStretch();
    QPushButton* close = dialogButton("close", tr("Close"), this);
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    row->addWidget(close);
    return row;
}

} // namespace calotype::gui
