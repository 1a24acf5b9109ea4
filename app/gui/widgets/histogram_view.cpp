#include "app/gui/widgets/histogram_view.h"

#include "app/gui/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace calotype::gui {

std::array<QPolygonF, 3> histogramOutlines(const Histogram& histogram, const QRectF& area) {
    // The ends are left out of the scale, or a clipped sky would flatten all the rest.
    std::uint32_t peak = 1;
    for (const auto& counts : histogram)
        peak = std::max(peak, *std::max_element(counts.begin() + 2, counts.end() - 2));

    std::array<QPolygonF, 3> outlines;
    for (int channel = 0; channel < 3; ++channel) {
        const auto& counts = histogram[channel];
        outlines[channel] << area.bottomLeft();
        for (int code = 0; code < 256; ++code) {
            const bool inner = code > 1 && code < 254;
            const double count =
                inner ? (counts[code - 1] + 2.0 * counts[code] + counts[code + 1]) / 4 : counts[code];
            const double share = std::min(std::pow(count / peak, 0.6), 1.0);
            outlines[channel] << QPointF(area.left() + area.width() * code / 255,
                                         area.bottom() - area.height() * share);
        }
        outlines[channel] << area.bottomRight();
    }
    return outlines;
}

HistogramView::HistogramView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Histogram"));
    setToolTip(tr("The whole picture, in sRGB. Click to show where it clips."));
}

void HistogramView::setHistogram(const Histogram& histogram) {
    histogram_ = histogram;
    update();
}

QColor HistogramView::clippingColor(int code) const {
    const double total = std::accumulate(histogram_[0].begin(), histogram_[0].end(), 0.0);
    const auto clips = [&](int channel) {
        return histogram_[channel][code] > total / 1000;
    };
    if (!clips(0) && !clips(1) && !clips(2))
        return theme::raised;
    return {clips(0) ? 225 : 85, clips(1) ? 225 : 85, clips(2) ? 225 : 85};
}

void HistogramView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    for (int quarter = 1; quarter < 4; ++quarter)
        painter.fillRect(width() * quarter / 4, 0, 1, height(), theme::panel);

    // The colours add up to a neutral grey where all three overlap.
    constexpr std::array<QColor, 3> colors{QColor(116, 14, 12), QColor(8, 92, 18), QColor(10, 28, 104)};
    const auto outlines = histogramOutlines(histogram_, QRectF(rect()).adjusted(0, 14, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (int channel = 0; channel < 3; ++channel) {
        painter.setBrush(colors[channel]);
        painter.drawPolygon(outlines[channel]);
    }

    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    const double right = width();
    painter.setBrush(clippingColor(0));
    painter.drawPolygon(QPolygonF({{4, 4}, {12, 4}, {4, 12}}));
    painter.setBrush(clippingColor(255));
    painter.drawPolygon(QPolygonF({{right - 4, 4}, {right - 12, 4}, {right - 4, 12}}));
}

void HistogramView::mousePressEvent(QMouseEvent*) {
    Q_EMIT clicked();
}

} // namespace calotype::gui
