#pragma once

#include "app/gui/panels/module_search.h"

#include <QObject>

class QBoxLayout;
class QWidget;

namespace calotype::gui {

class FoldHeader;
class ModulePanel;

/// A header, and the panels that fold away under it. Folded, it tells which of them are in use.
class ModuleSection : public QObject {
public:
    /// Adds itself to the column. `key` names the header, and its setting.
    ModuleSection(const QString& title, const QString& key, bool openAtFirst, QBoxLayout& column);

    FoldHeader& header() const { return *header_; }
    QWidget* body() const { return body_; }
    /// From the top.
    std::vector<ModulePanel*> panels() const;

    void insert(int row, ModulePanel* panel);
    /// Call it when the panels have a new edit.
    void summarise();
    /// Shows only what was found, unfolded. Null brings back how it was.
    void showFound(const SearchResult* found);

private:
    FoldHeader* header_;
    QWidget* body_;
    QBoxLayout* rows_;
};

} // namespace calotype::gui
