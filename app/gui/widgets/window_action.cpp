#include "app/gui/widgets/window_action.h"

#include <QWidget>

namespace calotype::gui {

QAction* addWindowAction(QWidget& window, const QString& name, const QString& text, const QString& keys) {
    auto* action = new QAction(text, &window);
    action->setObjectName(name);
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setIconVisibleInMenu(false);
    action->setAutoRepeat(false);
    window.addAction(action);
    return action;
}

} // namespace calotype::gui
