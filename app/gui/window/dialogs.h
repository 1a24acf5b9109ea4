#pragma once

#include <QCoreApplication>

#include <filesystem>

class QFileDialog;
class QWidget;

namespace calotype::gui {

class Editor;

/// The window's small questions and answers.
struct Dialogs {
    /// Opens it alone, without its folder.
    static void choosePhoto(Editor& editor, QWidget* window);
    /// For a photo or a folder, starting at `near` or else where the user last was.
    static QFileDialog* askToOpen(bool wantsFolder, const std::filesystem::path& near, QWidget* window);
    static void showAbout(QWidget* window);
    /// Whether to close although some edits are not on the disk.
    static bool mayLoseEdits(QWidget* window);
    /// Whether to close although an export or a sync is under way.
    static bool mayStopWork(QWidget* window);

    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

} // namespace calotype::gui
