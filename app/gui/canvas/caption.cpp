#include "app/gui/canvas/caption.h"

#include <QPainter>
#include <QStyle>

namespace calotype::gui {

void paintCaption(QPainter& painter, QRectF area, Qt::Alignment alignment, const QString& text,
                  QColor color) {
    constexpr int margin = 10;
    constexpr int padding = 22;
    const QRect room = area.toRect() - (QMargins() + margin);
    const QFontMetrics metrics = painter.fontMetrics();
    const QString words = metrics.elidedText(text, Qt::ElideRight, std::max(room.width() - padding, 80));
    const QSize size(metrics.horizontalAdvance(words) + padding, metrics.height() + 10);
    const QRect plate = QStyle::alignedRect(Qt::LeftToRight, alignment, size, room);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(captionPlate);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, words);
}

} // namespace calotype::gui
