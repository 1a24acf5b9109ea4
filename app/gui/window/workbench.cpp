#include "app/gui/window/workbench.h"

#include "app/gui/window/viewer.h"

#include <QStackedLayout>

namespace calotype::gui {

void Workbench::showPage(QWidget* page) {
    QWidget* shown = page ? page : &parts.viewer;
    if (parts.pages.indexOf(shown) < 0)
        parts.pages.addWidget(shown);
    parts.pages.setCurrentWidget(shown);
    if (std::exchange(page_, page) != page)
        Q_EMIT pageChanged();
}

} // namespace calotype::gui
