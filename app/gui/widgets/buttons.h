#pragma once

#include <QComboBox>
#include <QFrame>
#include <QPushButton>
#include <QToolButton>

class QHBoxLayout;

namespace calotype::gui {

// These leave the keyboard's focus where it is, so that arrow keys stay with the last slider.

QToolButton* iconButton(const char* icon, const QString& tip, QWidget* parent);
/// For a header or a row.
QToolButton* smallButton(const char* icon, const QString& tip, QWidget* parent);
/// Its tooltip gives the action's key.
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style, QWidget* parent);
/// For the one thing that the user most likely wants next.
QPushButton* primaryButton(const QString& text, QWidget* parent);

/// Makes the button stand for the action.
QPushButton* triggering(QPushButton* button, QAction* action);
/// Text and an arrow, with an empty menu.
QToolButton* menuButton(QWidget* parent);

/// Its name for screen readers, and its tooltip.
void describe(QWidget& control, const QString& name, const QString& tip);

/// A row of buttons at the foot of a panel. All have one height.
class BottomBar : public QFrame {
public:
    explicit BottomBar(QWidget* parent);
    QHBoxLayout& row() const { return *row_; }

private:
    QHBoxLayout* row_;
};

/// A small on-off switch.
class Switch : public QAbstractButton {
public:
    explicit Switch(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Leaves the wheel to the panel around it.
class DropDown : public QComboBox {
public:
    explicit DropDown(QWidget* parent);

    void hidePopup() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace calotype::gui
