#include "app/gui/shoot/trash.h"

#include "app/gui/style/wording.h"
#include "engine/core/error.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace calotype::gui {

void Trashed::take(const std::vector<std::filesystem::path>& files) {
    // Qt makes the trash, but not the folder that it lies in.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    for (const std::filesystem::path& path : files) {
        QFile file(pathText(path));
        if (!file.moveToTrash()) {
            restore();
            throw FileError(path,
                            message("cannot be moved to the trash: {}", file.errorString().toStdString()));
        }
        moved_.push_back({pathText(path), file.fileName()});
    }
}

void Trashed::restore() {
    // The photo first: its sidecars must not land beside another photo of that name.
    for (; !moved_.empty(); moved_.erase(moved_.begin())) {
        const Moved& moved = moved_.front();
        if (QFile file(moved.to); !file.rename(moved.from))
            throw FileError(toPath(moved.from), message("cannot be brought back from the trash: {}",
                                                        file.errorString().toStdString()));
        // Qt cannot restore, so this knows the layout of the freedesktop.org trash.
        const QFileInfo place(moved.to);
        QFile::remove(place.path() + "/../info/" + place.fileName() + ".trashinfo");
    }
}

} // namespace calotype::gui
