#include "app/gui/controls/slider.h"

#include "app/gui/controls/slider_scale.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <cmath>
#include <utility>

namespace calotype::gui {

namespace {

constexpr double handleRadius = 5;
constexpr int trackRowHeight = 18;

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

Slider::Slider(Float param, double initial, QWidget* parent)
    : Control(parent), param_(std::move(param)), initial_(initial), value_(initial) {
    setFocusPolicy(Qt::StrongFocus); // Not WheelFocus: the wheel scrolls the panel.
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(fontMetrics().height() + trackRowHeight + 1);
    setAccessibleName(tableText(param_.title));
    setToolTip(plainTip(tableText(param_.help)));
}

void Slider::display(const Values& values, bool active) {
    const double value = values.number(param_.key);
    if (value == value_ && active == active_)
        return;
    value_ = value;
    active_ = active;
    update();
}

QRectF Slider::track() const {
    return {handleRadius + 1, height() - trackRowHeight / 2.0 - 2, width() - 2 * (handleRadius + 1), 2};
}

QPointF Slider::handleAt(double value) const {
    return {track().left() + sliderPosition(param_, value) * track().width(), track().center().y()};
}

QRect Slider::valueArea() const {
    const int side = fontMetrics().horizontalAdvance("+00000.0 px");
    return {width() - side, 0, side, height() - trackRowHeight};
}

void Slider::paintTrack(QPainter& painter) const {
    const QRectF groove = track().adjusted(-handleRadius - 1, 0, handleRadius + 1, 0);
    const double origin = handleAt(initial_).x();
    painter.setPen(Qt::NoPen);
    painter.fillRect(QRectF(std::floor(origin), groove.top() - 3, 1, 8), theme::selected);
    if (param_.track.size() < 2) {
        painter.fillRect(groove, theme::hover);
        painter.fillRect(QRectF(origin, groove.top(), handleAt(value_).x() - origin, 2).normalized(),
                         active_ ? theme::text : theme::faint);
        return;
    }
    QLinearGradient gradient(groove.topLeft(), groove.topRight());
    for (std::size_t i = 0; i < param_.track.size(); ++i)
        gradient.setColorAt(static_cast<double>(i) / static_cast<double>(param_.track.size() - 1),
                            QColor(param_.track[i]).darker(active_ ? 100 : 130));
    painter.setBrush(gradient);
    painter.drawRoundedRect(groove.adjusted(0, -1, 0, 1), 2, 2);
}

void Slider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    const bool lit = underMouse() || hasFocus();
    const QRect line(0, 0, width(), valueArea().height());
    painter.setPen(lit || active_ ? theme::text : theme::dim);
    const QString title = param_.label.empty() ? accessibleName() : tableText(param_.label);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     fontMetrics().elidedText(title, Qt::ElideRight, valueArea().left()));
    painter.setPen(active_ && value_ != initial_ ? theme::bright : theme::dim);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, valueText(param_, value_));

    painter.setRenderHint(QPainter::Antialiasing);
    paintTrack(painter);
    QColor handle = active_ ? theme::text : theme::dim;
    if (lit)
        handle = hasFocus() ? theme::accent : theme::bright;
    painter.setPen(QPen(theme::panel, 2));
    painter.setBrush(handle);
    painter.drawEllipse(handleAt(value_), handleRadius + 1, handleRadius + 1);
}

void Slider::change(double value) {
    if (value == value_)
        return;
    value_ = value;
    update();
    QAccessibleValueChangeEvent news(this, value);
    QAccessible::updateAccessibility(&news);
    Q_EMIT changed({{std::string(param_.key), value}});
}

void Slider::enter(double value) {
    change(value);
    Q_EMIT finished();
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF at = event->position();
    if (valueArea().contains(at.toPoint())) {
        startTyping();
        return;
    }
    drag_ = Drag{.x = at.x(), .position = sliderPosition(param_, value_)};
    const bool onTrack = at.y() >= valueArea().height();
    if (onTrack && std::abs(at.x() - handleAt(value_).x()) > handleRadius + 3) {
        drag_->position = (at.x() - track().left()) / track().width();
        change(sliderValue(param_, drag_->position));
    }
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || event->position().x() == drag_->x)
        return;
    const double gearing = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    drag_->position += gearing * (event->position().x() - drag_->x) / track().width();
    drag_->x = event->position().x();
    drag_->moved = true;
    change(sliderValue(param_, drag_->position));
}

void Slider::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton)
        endDrag(std::exchange(drag_, std::nullopt)->moved);
}

void Slider::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        enter(initial_);
}

void Slider::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const bool up = key == Qt::Key_Right || key == Qt::Key_Up;
    if (up || key == Qt::Key_Left || key == Qt::Key_Down) {
        wasJustFound_ = false;
        change(steppedValue(param_, value_, up ? stride : -stride));
        Q_EMIT paused();
    } else if (isEnter(key)) {
        startTyping();
    } else if (startsNumber(*event)) {
        startTyping();
        field_->insert(event->text());
    } else {
        Control::keyPressEvent(event);
    }
}

/// After a drag with the mouse, a digit is more likely a rating.
bool Slider::startsNumber(const QKeyEvent& event) const {
    // Later, a point or a comma goes to another control.
    const QString starts = wasJustFound_ ? "0123456789+-.," : "0123456789+-";
    return cameByKeyboard_ && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           event.text().size() == 1 && starts.contains(event.text());
}

bool Slider::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        wasJustFound_ = reason == Qt::ShortcutFocusReason;
        cameByKeyboard_ = cameByKeyboard_ || wasJustFound_ || reason == Qt::TabFocusReason;
    }
    if (event->type() == QEvent::MouseButtonPress)
        cameByKeyboard_ = false;
    if (event->type() == QEvent::ShortcutOverride && startsNumber(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::HoverMove) {
        const bool onValue = valueArea().contains(static_cast<QHoverEvent*>(event)->position().toPoint());
        setCursor(onValue && !drag_ ? Qt::IBeamCursor : Qt::ArrowCursor);
    }
    return Control::event(event);
}

void Slider::startTyping() {
    if (field_)
        return;
    field_ = new QLineEdit(numberText(value_, param_.decimals), this);
    field_->setAccessibleName(accessibleName());
    field_->setAlignment(Qt::AlignRight);
    field_->setContextMenuPolicy(Qt::NoContextMenu);
    field_->setGeometry(valueArea().adjusted(0, 0, 0, 2));
    field_->installEventFilter(this);
    field_->selectAll();
    field_->show();
    field_->setFocus();
}

void Slider::stopTyping(bool accept) {
    QLineEdit* field = std::exchange(field_, nullptr);
    if (field->hasFocus())
        setFocus();
    field->hide();
    field->deleteLater();
    if (const auto typed = typedValue(param_, field->text()); typed && accept && field->isModified())
        enter(*typed);
}

bool Slider::eventFilter(QObject* watched, QEvent* event) {
    if (watched != field_)
        return false;
    if (event->type() == QEvent::FocusOut) {
        stopTyping(true);
        return false;
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (!isEnter(key) && key != Qt::Key_Escape && key != Qt::Key_Tab)
        return false;
    // While the user types, these keys are not the window's shortcuts.
    event->accept();
    if (event->type() == QEvent::KeyPress)
        stopTyping(key != Qt::Key_Escape);
    return true;
}

} // namespace calotype::gui
