#include "app/gui/devices/dialog_parts.h"

namespace calotype::gui {

QVBoxLayout* dialogColumn(QWidget* dialog) {
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 20, 20, 16);
    column->setSpacing(10);
    return column;
}

QPushButton* dialogButton(const char* name, const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* dimLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setProperty("dim", true);
    return label;
}

} // namespace calotype::gui
