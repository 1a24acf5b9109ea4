#include "app/gui/widgets/readout.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace calotype::gui {

Readout::Readout(Qt::Alignment alignment, QWidget* parent)
    : QWidget(parent), alignment_(alignment), color_(theme::dim) {
    setFont(theme::smallFont());
}

void Readout::setText(const QString& text) {
    if (text == text_)
        return;
    text_ = text;
    setAccessibleName(text);
    update();
}

QSize Readout::sizeHint() const {
    return {0, fontMetrics().height() + 4};
}

bool Readout::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() ||
        fontMetrics().horizontalAdvance(text_) <= width())
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text_), this);
    return true;
}

void Readout::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(color_);
    const int flags = static_cast<int>(alignment_ | Qt::AlignVCenter);
    if (height() >= 2 * fontMetrics().height() &&
        rect().contains(painter.boundingRect(rect(), flags | Qt::TextWordWrap, text_)))
        painter.drawText(rect(), flags | Qt::TextWordWrap, text_);
    else
        painter.drawText(rect(), flags, fontMetrics().elidedText(text_, Qt::ElideRight, width()));
}

} // namespace calotype::gui
