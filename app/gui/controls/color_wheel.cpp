#include "app/gui/controls/color_wheel.h"

#include "app/gui/controls/slider_scale.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace calotype::gui {

namespace {

constexpr double discRadius = 76;
constexpr double rimRadius = discRadius + 5;
constexpr double wheelHandleRadius = 6;

double withinOneTurn(double degrees) {
    return degrees - 360 * std::floor(degrees / 360);
}

QConicalGradient huesAround(QPointF center, double strength) {
    QConicalGradient hues(center, 0);
    for (int degrees = 0; degrees <= 360; degrees += 15)
        hues.setColorAt(degrees / 360.0, ColorWheel::colorAt(degrees, strength));
    return hues;
}

} // namespace

ColorWheel::ColorWheel(Float hue, Float radius, const Values& initial, QWidget* parent)
    : Control(parent),
      hue_(std::move(hue)),
      radius_(std::move(radius)),
      initial_(tintIn(initial)),
      tint_(initial_) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(static_cast<int>(2 * rimRadius) + 10);
    setAccessibleName(tr("%1 and %2").arg(tableText(hue_.title), tableText(radius_.title)));
    setToolTip(plainTip(tr("Drag toward a colour. Shift moves finely, and Ctrl keeps the hue.")));
}

QColor ColorWheel::colorAt(double hue, double strength) {
    return QColor::fromHsvF(withinOneTurn(hue) / 360, 0.66 * strength, std::lerp(0.36, 0.86, strength));
}

ColorWheel::Tint ColorWheel::tintIn(const Values& values) const {
    return {values.number(hue_.key), values.number(radius_.key)};
}

void ColorWheel::display(const Values& values, bool active) {
    if (tintIn(values) == tint_ && active == active_)
        return;
    tint_ = tintIn(values);
    active_ = active;
    update();
}

QPointF ColorWheel::handleAt(double hue, double radius) const {
    return center() + QLineF::fromPolar(discRadius * sliderPosition(radius_, radius), hue).p2();
}

void ColorWheel::paintDisc(QPainter& painter) const {
    QRadialGradient grey(center(), discRadius);
    QColor neutral = colorAt(0, 0);
    grey.setColorAt(0, neutral);
    neutral.setAlphaF(0.2f);
    grey.setColorAt(1, neutral);
    painter.setPen(Qt::NoPen);
    for (const QBrush& layer : {QBrush(huesAround(center(), 0.8)), QBrush(grey)}) {
        painter.setBrush(layer);
        painter.drawEllipse(center(), discRadius, discRadius);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(huesAround(center(), active_ ? 1 : 0.7), 3));
    painter.drawEllipse(center(), rimRadius - 1, rimRadius - 1);
    painter.setPen(QColor(255, 255, 255, 26));
    painter.drawEllipse(center(), discRadius / 2, discRadius / 2);
    for (const QPointF arm : {QPointF(discRadius, 0), QPointF(0, discRadius)})
        painter.drawLine(center() - arm, center() + arm);
}

void ColorWheel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDisc(painter);

    const QPointF handle = handleAt(tint_.hue, tint_.radius);
    const double strength = sliderPosition(radius_, tint_.radius);
    if (strength > 0 || hasFocus()) {
        // A faint tint lies too near the middle to show its hue, so the rim does.
        const QPointF onRim = center() + QLineF::fromPolar(rimRadius - 1, tint_.hue).p2();
        painter.setPen(QColor(255, 255, 255, 90));
        painter.drawLine(center(), onRim);
        painter.setPen(QPen(theme::panel, 1.5));
        painter.setBrush(colorAt(tint_.hue, 1));
        painter.drawEllipse(onRim, 4.5, 4.5);
    }
    QColor ring = active_ || underMouse() ? theme::bright : theme::dim;
    if (hasFocus())
        ring = theme::accent;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 110));
    painter.drawEllipse(handle, wheelHandleRadius + 2, wheelHandleRadius + 2);
    painter.setPen(QPen(ring, 2));
    painter.setBrush(colorAt(tint_.hue, std::sqrt(strength)));
    painter.drawEllipse(handle, wheelHandleRadius, wheelHandleRadius);
}

void ColorWheel::change(Tint tint) {
    if (std::exchange(tint_, tint) == tint)
        return;
    update();
    Q_EMIT changed({{std::string(hue_.key), tint.hue}, {std::string(radius_.key), tint.radius}});
}

void ColorWheel::moveHandle(QPointF to, bool keepHue) {
    const QLineF spoke(center(), to);
    if (keepHue) {
        const double along = QPointF::dotProduct(to - center(), QLineF::fromPolar(1, tint_.hue).p2());
        change({tint_.hue, sliderValue(radius_, along / discRadius)});
        return;
    }
    const double radius = sliderValue(radius_, spoke.length() / discRadius);
    change({radius > 0 ? roundedInto(hue_.slider, spoke.angle(), hue_.decimals) : tint_.hue, radius});
}

void ColorWheel::mousePressEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (event->button() != Qt::LeftButton || QLineF(center(), at).length() > rimRadius + wheelHandleRadius)
        return;
    drag_ = Drag{.mouse = at, .handle = handleAt(tint_.hue, tint_.radius)};
    const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!fine && QLineF(drag_->handle, at).length() > wheelHandleRadius + 3) {
        drag_->handle = at;
        moveHandle(at, event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void ColorWheel::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || event->position() == drag_->mouse)
        return;
    const double gearing = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.2 : 1;
    drag_->handle += gearing * (event->position() - drag_->mouse);
    drag_->mouse = event->position();
    drag_->moved = true;
    moveHandle(drag_->handle, event->modifiers().testFlag(Qt::ControlModifier));
}

void ColorWheel::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton)
        endDrag(std::exchange(drag_, std::nullopt)->moved);
}

void ColorWheel::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    change(initial_);
    Q_EMIT finished();
}

void ColorWheel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        change({withinOneTurn(tint_.hue + (key == Qt::Key_Right ? stride : -stride)), tint_.radius});
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        change({tint_.hue, steppedValue(radius_, tint_.radius, key == Qt::Key_Up ? stride : -stride)});
    } else {
        Control::keyPressEvent(event);
        return;
    }
    Q_EMIT paused();
}

} // namespace calotype::gui
