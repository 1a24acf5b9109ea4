#include "app/gui/compare/heat_legend.h"

#include "app/gui/compare/compare_actions.h"
#include "app/gui/compare/compare_style.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "engine/lab/difference.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace calotype::gui {

namespace {

constexpr int legendPadding = 12;
constexpr int legendScaleHeight = 10;

/// 1, 2 or 5 times a power of ten, giving at most five ticks.
double legendTickStep(double range) {
    const double power = std::pow(10, std::floor(std::log10(range / 5)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (range / (factor * power) <= 5.2)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

HeatLegend::HeatLegend(const CompareActions& actions, QWidget* parent)
    : QWidget(parent), gainLabel_(new QLabel(this)) {
    // A click that misses a button must not zoom the picture behind.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setAccessibleName(tr("Legend"));
    setFont(theme::smallFont());
    auto* title = new QLabel(tr("Error in sRGB codes"), this);
    title->setProperty("dim", true);
    gainLabel_->setObjectName("gain");
    gainLabel_->setAlignment(Qt::AlignCenter);
    gainLabel_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Gain ×%1").arg(4096)) + 8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(legendPadding, 4, 6, 2 * fontMetrics().height() + legendScaleHeight + 16);
    row->setSpacing(2);
    row->addWidget(title, 1);
    row->addSpacing(16);
    row->addWidget(actionButton(actions.lessGain, Qt::ToolButtonTextOnly, this));
    row->addWidget(gainLabel_);
    row->addWidget(actionButton(actions.moreGain, Qt::ToolButtonTextOnly, this));
    row->addWidget(actionButton(actions.fitGain, Qt::ToolButtonTextOnly, this));
    setFixedSize(sizeHint() + QSize(24, 0));
    hide();
}

void HeatLegend::display(double gain, bool marksTolerance) {
    gain_ = gain;
    marksTolerance_ = marksTolerance;
    gainLabel_->setText(tr("Gain ×%1").arg(numberText(gain, 0)));
    setAccessibleDescription(
        tr("Black is no error; the brightest is %1 codes or more").arg(errorText(255 / gain)));
    setToolTip(accessibleDescription());
    update();
}

QRect HeatLegend::scaleRect() const {
    return {legendPadding, height() - fontMetrics().height() - legendScaleHeight - 11,
            width() - 2 * legendPadding, legendScaleHeight};
}

double HeatLegend::positionOf(double codes) const {
    return scaleRect().x() + codes * gain_ / 255 * (scaleRect().width() - 1);
}

void HeatLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPlate(painter, rect());
    const QRect scale = scaleRect();
    for (int x = 0; x < scale.width(); ++x)
        painter.fillRect(scale.x() + x, scale.y(), 1, scale.height(),
                         QColor(heatColor(x / (scale.width() - 1.0))));
    paintTicks(painter);
    if (marksTolerance_)
        paintTolerance(painter);
}

void HeatLegend::paintTicks(QPainter& painter) const {
    const QRect scale = scaleRect();
    const double range = 255 / gain_;
    const double step = legendTickStep(range);
    const int decimals = std::max(static_cast<int>(-std::floor(std::log10(step) + 1e-9)), 0);
    painter.setPen(theme::text);
    // A range of 3.98 ends in a 4.
    for (int tick = 0; tick * step <= range * 1.005; ++tick) {
        const int x = std::min(qRound(positionOf(tick * step)), scale.right());
        const QString label = numberText(tick * step, tick == 0 ? 0 : decimals);
        const int length = fontMetrics().horizontalAdvance(label);
        painter.fillRect(x, scale.bottom() + 1, 1, 3, theme::dim);
        painter.drawText(std::clamp(x - length / 2, 6, width() - 6 - length),
                         scale.bottom() + 5 + fontMetrics().ascent(), label);
    }
}

void HeatLegend::paintTolerance(QPainter& painter) const {
    const QRect scale = scaleRect();
    const QRect words(scale.x(), scale.y() - fontMetrics().height() - 3, scale.width(),
                      fontMetrics().height());
    const QString label = tr("Tolerance %1").arg(numberText(Difference::tolerance, 1));
    const double position = positionOf(Difference::tolerance);
    painter.setPen(theme::bright);
    if (position > scale.right() + 2) {
        //: %1 is "Tolerance 0.5".
        painter.drawText(words, Qt::AlignRight, tr("%1 is beyond this scale →").arg(label));
        return;
    }
    const int x = std::min(qRound(position), scale.right());
    painter.fillRect(x, words.y() + 2, 1, scale.bottom() - words.y() - 1, theme::bright);
    if (x < scale.center().x())
        painter.drawText(words.adjusted(x - scale.x() + 5, 0, 0, 0), Qt::AlignLeft, label);
    else
        painter.drawText(words.adjusted(0, 0, x - scale.right() - 5, 0), Qt::AlignRight, label);
}

} // namespace calotype::gui
