#include "app/gui/widgets/height_grip.h"

#include "app/gui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSettings>

#include <algorithm>

namespace calotype::gui {

HeightGrip::HeightGrip(Qt::Edge edge, QWidget* target)
    : QWidget(target), target_(*target), downwards_(edge == Qt::BottomEdge ? 1 : -1) {
    setFixedHeight(7);
    setCursor(Qt::SplitVCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Height"));
    setToolTip(tr("Drag to change the height"));
}

void HeightGrip::remember(const QString& setting, int initial) {
    setting_ = setting;
    initial_ = initial;
    setTargetHeight(QSettings().value(setting, initial).toInt());
}

void HeightGrip::setTargetHeight(int height) {
    target_.setMaximumHeight(std::clamp(height, target_.minimumHeight(), QWIDGETSIZE_MAX));
}

void HeightGrip::store() const {
    QSettings().setValue(setting_, target_.maximumHeight());
}

void HeightGrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(underMouse() || hasFocus() ? theme::dim : theme::hover);
    painter.drawRoundedRect(QRectF(width() / 2.0 - 14, 2, 28, 3), 1.5, 1.5);
}

void HeightGrip::mousePressEvent(QMouseEvent* event) {
    heightAtPress_ = target_.height();
    pressedAt_ = event->scenePosition().y();
}

void HeightGrip::mouseMoveEvent(QMouseEvent* event) {
    setTargetHeight(heightAtPress_ + downwards_ * qRound(event->scenePosition().y() - pressedAt_));
}

void HeightGrip::mouseReleaseEvent(QMouseEvent*) {
    store();
}

void HeightGrip::mouseDoubleClickEvent(QMouseEvent* event) {
    setTargetHeight(initial_);
    heightAtPress_ = initial_;
    pressedAt_ = event->scenePosition().y();
}

void HeightGrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        event->ignore();
        return;
    }
    setTargetHeight(target_.height() + downwards_ * (event->key() == Qt::Key_Down ? 16 : -16));
    store();
}

} // namespace calotype::gui
