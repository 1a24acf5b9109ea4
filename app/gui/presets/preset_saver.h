#pragma once

#include "app/gui/editor/background.h"
#include "engine/document/change.h"

#include <QWidget>

#include <filesystem>

namespace calotype::gui {

/// Asks for a file to export a preset to, and writes it off the window's thread.
class PresetSaver : public QObject {
    Q_OBJECT

public:
    /// The `photos` and their sidecars are never replaced.
    void ask(QWidget* parent, const QString& name, const std::vector<Change>& preset,
             const std::vector<std::filesystem::path>& photos);

Q_SIGNALS:
    void saved(const QString& text);
    void failed(const QString& text);

private:
    void write(const std::filesystem::path& path, const std::string& text,
               const std::vector<std::filesystem::path>& photos);

    Background background_;
};

} // namespace calotype::gui
