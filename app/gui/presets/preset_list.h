#pragma once

#include "engine/document/preset_library.h"

#include <QListWidget>

namespace calotype::gui {

class PresetShelf;

/// The user's presets and the built-in ones. The canvas shows the one under the mouse, or the one that the
/// arrow keys have reached. A click or Enter applies it.
class PresetList : public QListWidget {
    Q_OBJECT

public:
    PresetList(PresetShelf& shelf, QWidget* parent);

    /// Takes the keyboard, and tries the preset that it is on.
    void browse();

Q_SIGNALS:
    void exportAsked(const calotype::Preset& preset);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    void showPresets();
    void addHeading(const QString& text);
    void addPreset(const Preset& preset);
    const Preset* presetOf(const QListWidgetItem* row) const;
    void tryRow(const QListWidgetItem* row);
    void applyRow(const QListWidgetItem* row);
    void askForName(const std::string& name);

    PresetShelf& shelf_;
    std::vector<Preset> shown_;
    std::string naming_; ///< The preset whose name is being typed.
    bool stale_ = false; ///< The shelf has changed meanwhile.
};

} // namespace calotype::gui
