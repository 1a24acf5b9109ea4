#include "app/gui/widgets/tab_row.h"

#include "app/gui/style/theme.h"

#include <QPainter>
#include <QStyleOptionTab>
#include <QWheelEvent>

namespace calotype::gui {

TabRow::TabRow(QWidget* parent) : QTabBar(parent) {
    setDrawBase(false);
    setUsesScrollButtons(false);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TabRow::setMark(int tab, QColor color) {
    if (mark(tab) == color)
        return;
    setTabData(tab, color);
    update();
}

QSize TabRow::tabSizeHint(int tab) const {
    return {fontMetrics().horizontalAdvance(tabText(tab)) + 1, fontMetrics().height() + 12};
}

void TabRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int tab = 0; tab < count(); ++tab) {
        QStyleOptionTab option;
        initStyleOption(&option, tab);
        const bool current = tab == currentIndex();
        const QRectF area = QRectF(tabRect(tab)).adjusted(0.5, 0.5, -0.5, -0.5);
        if (current || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setPen(current && hasFocus() ? QPen(theme::accent) : QPen(Qt::NoPen));
            painter.setBrush(current ? theme::selected : theme::raised);
            painter.drawRoundedRect(area, 4, 4);
        }
        painter.setPen(current ? theme::bright : theme::text);
        painter.drawText(area, Qt::AlignCenter,
                         fontMetrics().elidedText(tabText(tab), Qt::ElideRight, tabRect(tab).width()));
        if (mark(tab).isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mark(tab));
            const double afterText =
                area.center().x() + fontMetrics().horizontalAdvance(tabText(tab)) / 2.0 + 5;
            painter.drawEllipse(QPointF(std::min(afterText, area.right() - 4), area.top() + 7), 2.5, 2.5);
        }
    }
}

void TabRow::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace calotype::gui
