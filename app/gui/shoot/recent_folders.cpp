#include "app/gui/shoot/recent_folders.h"

#include "app/gui/shoot/shoot.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"

#include <QSettings>

namespace calotype::gui {

RecentFolders::RecentFolders(const Shoot& shoot, QWidget* parent) : QMenu(tr("&Recent folders"), parent) {
    connect(&shoot, &Shoot::rearranged, this, [this, &shoot] {
        constexpr int most = 9;
        const QString folder = pathText(shoot.folder());
        QStringList folders = remembered();
        if (shoot.items().empty() || folders.value(0) == folder)
            return;
        folders.removeAll(folder);
        QSettings().setValue("browse/recent", QStringList(folder) + folders.mid(0, most - 1));
        relist();
    });
    relist();
}

QStringList RecentFolders::remembered() {
    return QSettings().value("browse/recent").toStringList();
}

void RecentFolders::relist() {
    clear();
    for (const QString& folder : remembered())
        connect(addAction(QString("&%1  %2").arg(actions().size() + 1).arg(literalLabel(folder))),
                &QAction::triggered, this, [this, folder] { Q_EMIT chosen(toPath(folder)); });
    menuAction()->setEnabled(!isEmpty());
}

} // namespace calotype::gui
