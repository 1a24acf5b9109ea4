#pragma once

#include "app/gui/editor/background.h"
#include "engine/document/preset_library.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace calotype::gui {

class Editor;

/// The presets as the window has them. It follows their folder, and does all work on files in the background.
/// Outcomes are told through the editor's notices and problems.
class PresetShelf : public QObject {
    Q_OBJECT

public:
    explicit PresetShelf(Editor& editor);
    ~PresetShelf() override;

    Editor& editor() const { return editor_; }
    const std::vector<Preset>& presets() const { return presets_; }
    const std::vector<std::string>& deleted() const { return deleted_; }
    /// Why no preset can be saved under this name. Empty if one can.
    QString objectionTo(const std::string& name) const;
    /// The user's preset of that name, or null.
    const Preset* own(const std::string& name) const;

    /// Shows it on the canvas, and changes nothing.
    void tryOn(const Preset& preset);
    /// One step in the history.
    void apply(const Preset& preset);

    void save(const std::string& name, const std::vector<Change>& changes, IfExists ifExists);
    void import(const std::filesystem::path& file);
    void rename(const std::string& name, const std::string& newName);
    void remove(const std::string& name);
    void restore(const std::string& name);

Q_SIGNALS:
    void changed();

private:
    /// Runs it, tells the user what it returns, and lists the folder again.
    void work(std::function<QString()> task);
    void relist();
    void adopt(std::vector<Preset> presets, std::vector<std::string> deleted);
    Edit editWith(const Preset& preset) const;

    Editor& editor_;
    const PresetLibrary library_;
    std::vector<Preset> presets_;
    std::vector<std::string> deleted_;
    QFileSystemWatcher watcher_;
    QTimer folderAtRest_;
    Background background_;
};

/// In the user's language, if it is built in.
QString presetTitle(const Preset& preset);

} // namespace calotype::gui
