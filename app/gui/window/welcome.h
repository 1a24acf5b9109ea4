#pragma once

#include <QFrame>

#include <filesystem>

namespace calotype::gui {

struct Actions;
class Editor;

/// Stands in for the canvas until a photo is open.
class Welcome : public QFrame {
    Q_OBJECT

public:
    Welcome(Editor& editor, const Actions& actions, QWidget* parent);

Q_SIGNALS:
    void folderChosen(const std::filesystem::path& folder);

private:
    QLayout* makeRecentFolders(QWidget* parent);
};

} // namespace calotype::gui
