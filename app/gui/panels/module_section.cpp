#include "app/gui/panels/module_section.h"

#include "app/gui/panels/module_panel.h"
#include "app/gui/widgets/fold_header.h"

#include <QVBoxLayout>

#include <algorithm>

namespace calotype::gui {

ModuleSection::ModuleSection(const QString& title, const QString& key, bool openAtFirst, QBoxLayout& column)
    : QObject(column.parentWidget()),
      header_(new FoldHeader(title, FoldHeader::Rank::Section, column.parentWidget())),
      body_(new QWidget(column.parentWidget())),
      rows_(new QVBoxLayout(body_)) {
    rows_->setContentsMargins(0, 2, 0, 2);
    rows_->setSpacing(0);
    column.addWidget(header_);
    column.addWidget(body_);
    header_->setObjectName("section-" + key);
    header_->fold(body_, header_->objectName(), openAtFirst);
    connect(header_, &FoldHeader::toggled, this, &ModuleSection::summarise);
}

std::vector<ModulePanel*> ModuleSection::panels() const {
    std::vector<ModulePanel*> all(rows_->count());
    for (int row = 0; row < rows_->count(); ++row)
        all[row] = qobject_cast<ModulePanel*>(rows_->itemAt(row)->widget());
    return all;
}

void ModuleSection::insert(int row, ModulePanel* panel) {
    rows_->insertWidget(row, panel);
}

void ModuleSection::summarise() {
    const std::vector<ModulePanel*> all = panels();
    QStringList inUse;
    for (const ModulePanel* panel : all) {
        if (panel->lacksFile())
            inUse.prepend(ModulePanel::tr("%1 cannot read its file").arg(panel->title()));
        else if (panel->isInUse())
            inUse.append(panel->title());
    }
    header_->setNote(header_->isChecked() ? QString() : inUse.join(", "));
    header_->setMarked(std::ranges::any_of(all, &ModulePanel::isChanged));
}

void ModuleSection::showFound(const SearchResult* found) {
    bool any = false;
    for (ModulePanel* panel : panels()) {
        panel->showFound(found);
        any = any || !panel->isHidden();
    }
    header_->holdOpen(found != nullptr);
    header_->setVisible(any);
    body_->setVisible(any && header_->isChecked());
}

} // namespace calotype::gui
