#pragma once

#include <QAction>

namespace calotype::gui {

/// An action whose keys, such as "F; F11", work even while the menus are hidden. Holding one repeats nothing.
QAction* addWindowAction(QWidget& window, const QString& name, const QString& text, const QString& keys);

} // namespace calotype::gui
