#include "app/gui/panels/navigator.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace calotype::gui {

Navigator::Navigator(Canvas& canvas, QWidget* parent) : QWidget(parent), canvas_(canvas) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Navigator"));
    connect(&canvas, &Canvas::viewChanged, this, [this] { update(); });
}

void Navigator::setPicture(const QImage& picture) {
    picture_ = picture;
    scaled_ = {};
    update();
}

void Navigator::resizeEvent(QResizeEvent*) {
    setFixedHeight((width() - 2 * theme::gutter) * 2 / 3 + 2 * theme::gutter);
}

QRectF Navigator::pictureRect() const {
    const QSize room = size().shrunkBy(QMargins() + theme::gutter);
    const QSize fitted = picture_.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    return QRect({(width() - fitted.width()) / 2, (height() - fitted.height()) / 2}, fitted);
}

void Navigator::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    if (picture_.isNull())
        return;
    const QRectF whole = pictureRect();
    if (const QSize wanted = (whole.size() * devicePixelRatio()).toSize(); scaled_.size() != wanted)
        scaled_ = picture_.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(whole, scaled_);

    const QRectF seen = canvas_.seenPart();
    if (!canvas_.view().zoom || seen.isEmpty())
        return;
    const QRectF frame =
        QTransform::fromTranslate(whole.x(), whole.y()).scale(whole.width(), whole.height()).mapRect(seen);
    QPainterPath unseen;
    unseen.addRect(whole);
    unseen.addRect(frame);
    painter.fillPath(unseen, QColor(0, 0, 0, 110));
    painter.setPen(theme::bright);
    painter.drawRect(frame);
}

void Navigator::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Navigator::mouseMoveEvent(QMouseEvent* event) {
    if (picture_.isNull() || canvas_.request().uncropped)
        return;
    const QRectF whole = pictureRect();
    const QPointF at = event->position() - whole.topLeft();
    canvas_.setView({canvas_.view().zoom.value_or(1), {at.x() / whole.width(), at.y() / whole.height()}});
}

} // namespace calotype::gui
