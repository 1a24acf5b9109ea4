#include "app/gui/presets/preset_dialog.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/editor/editor.h"
#include "app/gui/presets/preset_shelf.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "engine/document/names.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>
#include <numeric>

namespace calotype::gui {

PresetDialog::PresetDialog(PresetShelf& shelf, const QString& name, std::vector<PresetPart> parts,
                           QWidget* parent)
    : QDialog(parent),
      shelf_(shelf),
      parts_(std::move(parts)),
      name_(new QLineEdit(name, this)),
      status_(dimLabel({}, this)),
      save_(primaryButton(tr("Save"), this)) {
    setWindowTitle(tr("New preset"));
    name_->setObjectName("name");
    name_->setPlaceholderText(tr("Name"));
    describe(*name_, tr("Name"), tr("The preset is listed under this name"));
    name_->selectAll();
    status_->setObjectName("status");
    status_->setMinimumSize(400, 2 * fontMetrics().lineSpacing());
    status_->setAlignment(Qt::AlignBottom);
    save_->setObjectName("save");
    save_->setDefault(true);

    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(name_);
    column->addLayout(makeBoxes());
    column->addWidget(status_);
    QPushButton* cancel = dialogButton("cancel", tr("Cancel"), this);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(save_);
    column->addLayout(buttons);
    setTabOrder(cancel, save_);

    connect(name_, &QLineEdit::textChanged, this, &PresetDialog::check);
    connect(&shelf, &PresetShelf::changed, this, &PresetDialog::check);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &PresetDialog::save);
    name_->setFocus();
    check();
}

QLayout* PresetDialog::makeBoxes() {
    const auto groupOf = [](const PresetPart& part) {
        return part.changed ? static_cast<int>(part.ofThePhoto) : 2;
    };
    const std::array headings{tr("Changed"), tr("Changed, but seldom right for another photo"),
                              tr("As the photo opened")};
    // The parts stay in their own order, which is the one that a module's copies run in.
    std::vector<std::size_t> order(parts_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return groupOf(parts_[index]); });
    boxes_.resize(parts_.size());
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(5);
    int cell = 0;
    int group = -1;
    for (const std::size_t index : order) {
        const PresetPart& part = parts_[index];
        if (std::exchange(group, groupOf(part)) != group && parts_.size() > 1) {
            const int row = (cell + columns - 1) / columns;
            QLabel* heading = dimLabel(headings.at(group), this);
            heading->setContentsMargins(0, 8, 0, 0);
            grid->addWidget(heading, row, 0, 1, columns);
            cell = (row + 1) * columns;
        }
        const QString title =
            toQt(instanceTitle(shelf_.editor().registry(), part.change.id, part.change.name));
        auto* box = new QCheckBox(
            literalLabel(part.changed && part.change.enabled == false ? tr("%1 (off)").arg(title) : title),
            this);
        box->setObjectName(toQt(part.change.name));
        if (const Module* module = shelf_.editor().registry().find(part.change.id))
            box->setToolTip(plainTip(tableText(module->help)));
        box->setChecked(part.isSuggested() || parts_.size() == 1);
        connect(box, &QCheckBox::toggled, this, &PresetDialog::check);
        grid->addWidget(box, cell / columns, cell % columns);
        boxes_[index] = box;
        ++cell;
    }
    return grid;
}

std::string PresetDialog::name() const {
    return name_->text().simplified().toStdString();
}

std::vector<Change> PresetDialog::chosen() const {
    std::vector<Change> changes;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (boxes_[index]->isChecked())
            changes.push_back(parts_[index].change);
    }
    return changes;
}

void PresetDialog::check() {
    const QString objection =
        chosen().empty() ? tr("Tick what the preset should set.") : shelf_.objectionTo(name());
    const bool replaces = objection.isEmpty() && shelf_.own(name()) != nullptr;
    status_->setText(replaces ? tr("You have a preset of that name. It will be kept among the deleted ones.")
                              : objection);
    save_->setText(replaces ? tr("Replace") : tr("Save"));
    save_->setEnabled(objection.isEmpty());
}

void PresetDialog::save() {
    shelf_.save(name(), chosen(), shelf_.own(name()) ? IfExists::Replace : IfExists::Fail);
    accept();
}

} // namespace calotype::gui
