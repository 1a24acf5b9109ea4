#include "app/gui/window/dialogs.h"

#include "app/gui/editor/editor.h"
#include "app/gui/editor/photo_files.h"
#include "app/gui/style/wording.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace calotype::gui {

void Dialogs::choosePhoto(Editor& editor, QWidget* window) {
    const Document* document = editor.document();
    QString folder = QSettings().value("open/lastFolder", QDir::homePath()).toString();
    if (document != nullptr && document->photo()->path != samplePath())
        folder = pathText(std::filesystem::path(document->photo()->path).parent_path());
    auto* dialog = new QFileDialog(window, tr("Open a photo"), folder,
                                   tr("Photos (%1);;All files (*)").arg(photoPatterns().join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    QObject::connect(dialog, &QFileDialog::fileSelected, &editor, [&editor](const QString& file) {
        QSettings().setValue("open/lastFolder", QFileInfo(file).path());
        editor.open(toPath(file));
    });
    dialog->open();
}

void Dialogs::showAbout(QWidget* window) {
    QMessageBox::about(window, tr("About Calotype"),
                       tr("<h3>Calotype %1</h3><p>A fast photo editor. It is free software, under the GNU "
                          "General Public License, version 3 or later.</p><p>The sample photo is by Clemens "
                          "Engelhardt (CC0).</p>")
                           .arg(QCoreApplication::applicationVersion()));
}

bool Dialogs::mayLoseEdits(QWidget* window) {
    return QMessageBox::warning(
               window, tr("Edits are not saved"),
               tr("Some edits could not be saved anywhere. Calotype keeps trying while it is "
                  "open. Close it, and lose them?"),
               QMessageBox::Close | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Close;
}

} // namespace calotype::gui
