#include "app/gui/window/dialogs.h"

#include "app/gui/editor/editor.h"
#include "app/gui/editor/photo_files.h"
#include "app/gui/style/languages.h"
#include "app/gui/style/wording.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace calotype::gui {

void Dialogs::choosePhoto(Editor& editor, QWidget* window) {
    QObject::connect(askToOpen(false, {}, window), &QFileDialog::fileSelected, &editor,
                     [&editor](const QString& file) { editor.open(toPath(file)); });
}

QFileDialog* Dialogs::askToOpen(bool wantsFolder, const std::filesystem::path& near, QWidget* window) {
    const QString folder = near.empty() || near == samplePath().parent_path()
                               ? QSettings().value("open/lastFolder", QDir::homePath()).toString()
                               : pathText(near);
    auto* dialog = new QFileDialog(window, wantsFolder ? tr("Open a folder") : tr("Open a photo"), folder,
                                   tr("Photos (%1);;All files (*)").arg(photoPatterns().join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(wantsFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    QObject::connect(dialog, &QFileDialog::fileSelected, [](const QString& file) {
        QSettings().setValue("open/lastFolder", QFileInfo(file).path());
    });
    dialog->open();
    return dialog;
}

void Dialogs::showAbout(QWidget* window) {
    const QString origin =
        languageInUse() == "en"
            ? QString()
            : "<p>" + tr("This translation was made by a machine, and no native speaker has checked it.") +
                  "</p>";
    QMessageBox::about(window, tr("About Calotype"),
                       tr("<h3>Calotype %1</h3><p>A fast photo editor. It is free software, under the GNU "
                          "General Public License, version 3 or later.</p><p>The sample photo is by Clemens "
                          "Engelhardt (CC0).</p>")
                               .arg(QCoreApplication::applicationVersion()) +
                           origin);
}

bool Dialogs::mayLoseEdits(QWidget* window) {
    return QMessageBox::warning(
               window, tr("Edits are not saved"),
               tr("Some edits could not be saved anywhere. Calotype keeps trying while it is "
                  "open. Close it, and lose them?"),
               QMessageBox::Close | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Close;
}

bool Dialogs::mayStopWork(QWidget* window) {
    QMessageBox question(QMessageBox::NoIcon, tr("Work is under way"),
                         tr("Some photos are still being exported or changed."),
                         QMessageBox::Close | QMessageBox::Cancel, window);
    question.button(QMessageBox::Close)->setText(tr("&Quit, and leave the rest"));
    question.button(QMessageBox::Cancel)->setText(tr("Keep &working"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Close;
}

} // namespace calotype::gui
