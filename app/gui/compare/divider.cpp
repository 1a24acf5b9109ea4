#include "app/gui/compare/divider.h"

#include "app/gui/canvas/caption.h"
#include "app/gui/canvas/picture_view.h"

namespace calotype::gui {

namespace {

constexpr double knobRadius = 13;

} // namespace

QRectF Divider::seen() const {
    return picture_.pictureRect() & picture_.rect();
}

double Divider::position() const {
    return std::round(std::clamp(share_ * picture_.width(), seen().left(), seen().right()));
}

void Divider::moveTo(double x) {
    share_ = std::clamp(x / picture_.width(), 0.0, 1.0);
    picture_.update();
}

void Divider::doubleClick() {
    moveTo(picture_.width() / 2.0);
}

bool Divider::takes(QPointF mouse) const {
    return std::abs(mouse.x() - position()) <= knobRadius;
}

void Divider::paint(QPainter& painter) const {
    const double x = position();
    painter.fillRect(QRectF(x - 1, seen().top(), 1, seen().height()), captionPlate);
    painter.fillRect(QRectF(x, seen().top(), 1, seen().height()), theme::bright);

    // Off the middle, where a jump to the worst pixel lands.
    const QPointF knob(x, seen().top() + seen().height() * 0.75);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::bright, 1.25, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::panel);
    painter.drawEllipse(knob, knobRadius, knobRadius);
    for (const double side : {-1.0, 1.0})
        painter.drawPolyline(QPolygonF(
            {knob + QPointF(3.5 * side, -4), knob + QPointF(7.5 * side, 0), knob + QPointF(3.5 * side, 4)}));
}

} // namespace calotype::gui
