#include "app/gui/widgets/buttons.h"

#include "app/gui/style/theme.h"
#include "app/gui/widgets/action_text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace calotype::gui {

namespace {

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 8);
    }
};

} // namespace

QToolButton* iconButton(const char* icon, const QString& tip, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName(icon);
    button->setIcon(theme::icon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* smallButton(const char* icon, const QString& tip, QWidget* parent) {
    QToolButton* button = iconButton(icon, tip, parent);
    button->setIconSize({14, 14});
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style, QWidget* parent) {
    auto* button = new QToolButton(parent);
    if (!action->shortcut().isEmpty() || !action->whatsThis().isEmpty())
        action->setToolTip(tipOf(*action));
    if (style != Qt::ToolButtonIconOnly)
        action->setIconText(labelOf(*action));
    button->setDefaultAction(action);
    button->setAccessibleName(withoutMnemonic(action->text()));
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QPushButton* primaryButton(const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setProperty("primary", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* triggering(QPushButton* button, QAction* action) {
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(tipOf(*action));
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* menuButton(QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setProperty("hasMenu", true);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void describe(QWidget& control, const QString& name, const QString& tip) {
    control.setAccessibleName(name);
    control.setToolTip(tip);
}

BottomBar::BottomBar(QWidget* parent) : QFrame(parent), row_(new QHBoxLayout(this)) {
    setObjectName("bar");
    setFixedHeight(fontMetrics().height() + 26);
    row_->setContentsMargins(theme::gutter, 0, theme::gutter, 0);
    row_->setSpacing(8);
}

Switch::Switch(QWidget* parent) : QAbstractButton(parent) {
    setObjectName("switch");
    setAccessibleName(QCoreApplication::translate("Switch", "Switch on or off"));
    setToolTip(QCoreApplication::translate("Switch",
                                           "Switched off, it leaves the picture alone and keeps its values"));
    setCheckable(true);
    setFocusPolicy(Qt::NoFocus);
    setFixedSize(28, 22);
}

void Switch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF slot(width() - 22, (height() - 12) / 2.0, 22, 12);
    painter.setBrush(isChecked() ? theme::dim : theme::raised);
    painter.drawRoundedRect(slot, 6, 6);
    painter.setBrush(isChecked() ? theme::well : theme::faint);
    painter.drawEllipse(QPointF(isChecked() ? slot.right() - 6 : slot.left() + 6, slot.center().y()), 4, 4);
}

DropDown::DropDown(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new RoomyRows(this));
    setMaxVisibleItems(20);
    view()->installEventFilter(this);
}

bool DropDown::eventFilter(QObject*, QEvent* event) {
    // While the list is open, Enter and Esc are its own, and must not end a tool.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    return false;
}

void DropDown::hidePopup() {
    QComboBox::hidePopup();
    // Qt sends no Leave event while the list is open, and the box would stay lit.
    setAttribute(Qt::WA_UnderMouse, rect().contains(mapFromGlobal(QCursor::pos())));
    update();
}

void DropDown::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace calotype::gui
