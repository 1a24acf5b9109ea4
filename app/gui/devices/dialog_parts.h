#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace calotype::gui {

/// With the margins that dialogs have.
QVBoxLayout* dialogColumn(QWidget* dialog);
/// Return presses it only while it has the focus.
QPushButton* dialogButton(const char* name, const QString& text, QWidget* parent);
/// It wraps, and nothing in it counts as markup.
QLabel* plainLabel(const QString& text, QWidget* parent);
QLabel* dimLabel(const QString& text, QWidget* parent);

} // namespace calotype::gui
