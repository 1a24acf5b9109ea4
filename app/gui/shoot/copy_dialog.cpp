#include "app/gui/shoot/copy_dialog.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "engine/document/names.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSettings>

namespace calotype::gui {

namespace {

/// Copies of a module, and masks, are named by their users, so they go by their module.
std::string choiceKeyOf(const PresetPart& part) {
    return part.change.id + (part.ofThePhoto ? "*" : "");
}

} // namespace

CopyChoice CopyChoice::load() {
    const QSettings settings;
    CopyChoice choice{.look = settings.value("sync/ownLook").toBool() ? FittedLook::Own : FittedLook::Shared};
    for (const QString& key : settings.value("sync/unusual").toStringList())
        choice.unusual.insert(key.toStdString());
    return choice;
}

void CopyChoice::store() const {
    QStringList keys;
    for (const std::string& key : unusual)
        keys << toQt(key);
    QSettings settings;
    settings.setValue("sync/unusual", keys);
    settings.setValue("sync/ownLook", look == FittedLook::Own);
}

std::vector<std::string> CopyChoice::namesAmong(const std::vector<PresetPart>& parts) const {
    std::vector<std::string> names;
    for (const PresetPart& part : parts) {
        if (part.ofThePhoto == unusual.contains(choiceKeyOf(part)))
            names.push_back(part.change.name);
    }
    return names;
}

CopyDialog::CopyDialog(const Registry& registry, std::vector<PresetPart> parts, const QString& verb,
                       const QString& source, QWidget* parent)
    : QDialog(parent),
      parts_(std::move(parts)),
      shared_(new QCheckBox(tr("Give all photos this one's fitted &look"), this)) {
    setWindowTitle(verb);
    setAttribute(Qt::WA_DeleteOnClose);
    shared_->setObjectName("sharedLook");
    shared_->setToolTip(tr("Makes the photos match each other, and not each its own camera JPEG"));
    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(plainLabel(tr("From %1").arg(source), this));
    column->addLayout(makeBoxes(registry));
    column->addSpacing(6);
    column->addWidget(shared_);
    column->addWidget(
        dimLabel(tr("Right for a series in one light. Otherwise each photo keeps the look that was "
                    "fitted to its own camera JPEG, with your changes on top. Noise and lens "
                    "values are always each photo's own."),
                 this));
    auto* buttons = new QHBoxLayout;
    const auto addTicker = [&](const char* name, const QString& text, const QString& tip,
                               bool (*wanted)(const PresetPart&)) {
        QPushButton* button = dialogButton(name, text, this);
        button->setToolTip(tip);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, wanted] { tick(wanted); });
    };
    addTicker("all", tr("&All"), tr("Tick every module"), [](const PresetPart&) { return true; });
    addTicker("changed", tr("C&hanged"), tr("Tick only the modules that you have changed"),
              [](const PresetPart& part) { return part.changed; });
    addTicker("none", tr("&None"), tr("Tick no module"), [](const PresetPart&) { return false; });
    QPushButton* cancel = dialogButton("cancel", tr("Cancel"), this);
    QPushButton* go = primaryButton(verb, this);
    go->setObjectName("go");
    go->setDefault(true);
    go->setFocus();
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(go);
    column->addLayout(buttons);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(go, &QPushButton::clicked, this, &QDialog::accept);

    const CopyChoice last = CopyChoice::load();
    const std::vector<std::string> ticked = last.namesAmong(parts_);
    tick([&](const PresetPart& part) { return std::ranges::count(ticked, part.change.name) > 0; });
    shared_->setChecked(last.look == FittedLook::Shared);
}

QLayout* CopyDialog::makeBoxes(const Registry& registry) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(5);
    boxes_.resize(parts_.size());
    int cell = 0;
    for (const bool ofThePhoto : {false, true}) {
        const int row = (cell + columns - 1) / columns;
        QLabel* heading = dimLabel(
            ofThePhoto ? tr("Tied to what the photo shows") : tr("The look; what you changed is bold"), this);
        heading->setContentsMargins(0, row == 0 ? 0 : 8, 0, 0);
        grid->addWidget(heading, row, 0, 1, columns);
        cell = (row + 1) * columns;
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            const PresetPart& part = parts_[index];
            if (part.ofThePhoto != ofThePhoto)
                continue;
            auto* box = new QCheckBox(
                literalLabel(toQt(instanceTitle(registry, part.change.id, part.change.name))), this);
            box->setObjectName(toQt(part.change.name));
            if (const Module* module = registry.find(part.change.id))
                box->setToolTip(plainTip(tableText(module->help)));
            if (part.changed)
                box->setFont(theme::strongFont());
            grid->addWidget(box, cell / columns, cell % columns);
            boxes_[index] = box;
            ++cell;
        }
    }
    return grid;
}

void CopyDialog::tick(const std::function<bool(const PresetPart&)>& wanted) {
    for (std::size_t index = 0; index < parts_.size(); ++index)
        boxes_[index]->setChecked(wanted(parts_[index]));
}

std::vector<std::string> CopyDialog::names() const {
    std::vector<std::string> ticked;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (boxes_[index]->isChecked())
            ticked.push_back(parts_[index].change.name);
    }
    return ticked;
}

FittedLook CopyDialog::look() const {
    return shared_->isChecked() ? FittedLook::Shared : FittedLook::Own;
}

void CopyDialog::accept() {
    CopyChoice choice{.look = look()};
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (boxes_[index]->isChecked() == parts_[index].ofThePhoto)
            choice.unusual.insert(choiceKeyOf(parts_[index]));
    }
    choice.store();
    QDialog::accept();
}

} // namespace calotype::gui
