#include "app/gui/export/preset_row.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "engine/core/error.h"

#include <QFormLayout>
#include <QInputDialog>

namespace calotype::gui {

PresetRow::PresetRow(QFormLayout& rows)
    : QObject(rows.parentWidget()), list_(new DropDown(rows.parentWidget())) {
    QPushButton* save = dialogButton("savePreset", tr("Save…"), rows.parentWidget());
    remove_ = dialogButton("removePreset", tr("Delete"), rows.parentWidget());
    list_->setObjectName("preset");
    describe(*list_, tr("Preset"), tr("Fills in the settings below"));
    save->setToolTip(tr("Keep these settings under a name"));
    remove_->setToolTip(tr("Delete the chosen preset"));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(list_, 1);
    row->addWidget(save);
    row->addWidget(remove_);
    auto* title = new QLabel(tr("&Preset"));
    title->setBuddy(list_);
    rows.addRow(title, row);
    relist({});
    connect(list_, &QComboBox::activated, this, &PresetRow::choose);
    connect(save, &QPushButton::clicked, this, &PresetRow::askForName);
    connect(remove_, &QPushButton::clicked, this, &PresetRow::remove);
}

void PresetRow::relist(const QString& current) {
    presets_ = exportPresets();
    list_->clear();
    list_->addItem(tr("Custom"));
    for (const ExportPreset& preset : presets_)
        list_->addItem(preset.isBuiltIn ? tableText(preset.name) : toQt(preset.name), toQt(preset.name));
    list_->setCurrentIndex(std::max(list_->findData(current), 0));
    remove_->setEnabled(list_->currentIndex() > 0);
}

void PresetRow::letGo() {
    list_->setCurrentIndex(0);
    remove_->setEnabled(false);
}

void PresetRow::choose(int index) {
    if (index == 0) {
        letGo();
        return;
    }
    const ExportPreset& preset = presets_.at(index - 1);
    if (preset.problem.empty())
        Q_EMIT chosen(preset.options);
    else
        Q_EMIT problem(toQt(preset.problem));
    list_->setCurrentIndex(index);
    remove_->setEnabled(!preset.isBuiltIn);
    lastName_ = preset.isBuiltIn ? QString() : toQt(preset.name);
}

void PresetRow::askForName() {
    auto* dialog = new QInputDialog(list_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save the export settings"));
    dialog->setLabelText(tr("Name (a preset of yours with that name is replaced)"));
    dialog->setTextValue(lastName_);
    connect(dialog, &QInputDialog::textValueSelected, this, &PresetRow::saveAsked);
    dialog->open();
}

void PresetRow::save(const QString& name, ExportOptions options) {
    options.path = options.path.filename();
    try {
        saveExportPreset(name.simplified().toStdString(), options);
        relist(name.simplified());
    } catch (const Error& error) {
        Q_EMIT problem(toQt(error.what()));
    }
}

void PresetRow::remove() {
    try {
        // Its settings stay in the form, so it can be saved again.
        removeExportPreset(list_->currentData().toString().toStdString());
        relist({});
    } catch (const Error& error) {
        Q_EMIT problem(toQt(error.what()));
    }
}

} // namespace calotype::gui
