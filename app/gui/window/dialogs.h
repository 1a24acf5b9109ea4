#pragma once

#include <QCoreApplication>

class QWidget;

namespace calotype::gui {

class Editor;

/// The window's small questions and answers.
struct Dialogs {
    static void choosePhoto(Editor& editor, QWidget* window);
    static void showAbout(QWidget* window);
    /// Whether to close although some edits are not on the disk.
    static bool mayLoseEdits(QWidget* window);

    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

} // namespace calotype::gui
