#pragma once

#include "app/gui/presets/preset_saver.h"
#include "app/gui/presets/preset_shelf.h"
#include "engine/document/preset_parts.h"

#include <QWidget>

class QMenu;

namespace calotype::gui {

class FoldHeader;
class PresetList;

/// The list of presets under its header, with the menus and dialogs that belong to them.
class PresetPanel : public QWidget {
    Q_OBJECT

public:
    PresetPanel(Editor& editor, QWidget* parent);
    ~PresetPanel() override;

    /// For the window's menu.
    QList<QAction*> menuActions() const { return {browse_, create_}; }
    PresetShelf& shelf() { return shelf_; }

private:
    void makeActions();
    void fillMenu(QMenu& menu);
    void showModuleMenu(const std::string& instance, QPoint at);
    std::vector<PresetPart> parts() const;
    void askToSave(const QString& name, std::vector<PresetPart> parts);
    void askToImport();

    Editor& editor_;
    PresetShelf shelf_;
    PresetSaver exporter_;
    FoldHeader* header_;
    PresetList* list_;
    QAction* browse_ = nullptr;
    QAction* create_ = nullptr;
};

} // namespace calotype::gui
