#include "app/gui/presets/preset_saver.h"

#include "app/gui/style/wording.h"
#include "engine/core/error.h"
#include "engine/document/edit_file.h"
#include "engine/document/sidecar.h"
#include "engine/io/atomic_file.h"

#include <QFileDialog>

namespace calotype::gui {

void PresetSaver::ask(QWidget* parent, const QString& name, const std::vector<Change>& preset,
                      const std::vector<std::filesystem::path>& photos) {
    auto* dialog = new QFileDialog(parent, tr("Export the preset"), QDir::homePath(), tr("Presets (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("json");
    dialog->selectFile(QString(name).replace('/', '-') + ".json");
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, text = presetText(preset), photos](const QString& file) {
                background_.run([this, path = toPath(file), text, photos] { write(path, text, photos); });
            });
    dialog->open();
}

void PresetSaver::write(const std::filesystem::path& path, const std::string& text,
                        const std::vector<std::filesystem::path>& photos) {
    try {
        for (const std::filesystem::path& photo : photos) {
            if (std::error_code missing; std::filesystem::equivalent(path, photo, missing) ||
                                         std::filesystem::equivalent(path, sidecarPath(photo), missing))
                throw FileError(path,
                                tr("is a photo or its edit, which a preset never replaces").toStdString());
        }
        writeFile(path, text);
        post(this, [this, path] { Q_EMIT saved(tr("Saved the preset as %1").arg(pathText(path))); });
    } catch (const std::exception& error) {
        post(this, [this, cause = toQt(error.what())] { Q_EMIT failed(cause); });
    }
}

} // namespace calotype::gui
