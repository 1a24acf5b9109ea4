#include "app/gui/widgets/search_box.h"

#include "app/gui/style/theme.h"

#include <QAction>
#include <QKeyEvent>

namespace calotype::gui {

SearchBox::SearchBox(const QString& prompt, QWidget* parent) : QLineEdit(parent) {
    setObjectName("search");
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    setFocusPolicy(Qt::ClickFocus);
    setMaxLength(100);
    addAction(theme::icon("search"), LeadingPosition);
    QAction* empty = addAction(theme::icon("close"), TrailingPosition);
    empty->setToolTip(tr("End the search  (Esc)"));
    empty->setVisible(false);
    connect(empty, &QAction::triggered, this, [this] {
        clear();
        clearFocus();
    });
    connect(this, &QLineEdit::textChanged, empty,
            [empty](const QString& text) { empty->setVisible(!text.isEmpty()); });
}

bool SearchBox::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QLineEdit::event(event);
    const auto& press = *static_cast<QKeyEvent*>(event);
    // The box keeps the keyboard while sliders are dragged, and it is those moves that people want undone.
    if (press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo)) {
        event->ignore();
        return true;
    }
    const int key = press.key();
    const bool onward =
        key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Down;
    if (!onward && key != Qt::Key_Escape)
        return QLineEdit::event(event);
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (onward) {
        Q_EMIT accepted();
    } else {
        clear();
        clearFocus();
    }
    return true;
}

} // namespace calotype::gui
