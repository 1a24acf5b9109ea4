#pragma once

#include <QString>

class QAction;

namespace calotype::gui {

/// A menu's text without the mark of its Alt key.
QString withoutMnemonic(const QString& text);
/// For a menu or a button, where a single ampersand would mark a key.
QString literalLabel(QString text);
/// Its short name, for a button.
QString labelOf(const QAction& action);
/// The first of its shortcuts, as the user's keyboard names it.
QString keysOf(const QAction& action);
/// Its name and key, and below them what it does, which an action keeps as its `whatsThis`.
QString tipOf(const QAction& action);

} // namespace calotype::gui
