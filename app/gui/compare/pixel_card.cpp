#include "app/gui/compare/pixel_card.h"

#include "app/gui/compare/compare_style.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "engine/lab/difference.h"

#include <QPainter>

namespace calotype::gui {

namespace {

constexpr int cardPadding = 10;
constexpr int cardTitleWidth = 34;

QString signedCodes(double difference) {
    QString digits = numberText(std::abs(difference), 3);
    if (difference == 0)
        return digits;
    return (difference > 0 ? "+" : "−") + digits;
}

QColor colorOfLight(const std::array<float, 3>& light) {
    return {qRound(shownCode(light[0])), qRound(shownCode(light[1])), qRound(shownCode(light[2]))};
}

} // namespace

PixelCard::PixelCard(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("The pixel under the mouse"));
    setFont(theme::smallFont());
    setFixedSize(2 * cardPadding + cardTitleWidth + 3 * (fontMetrics().horizontalAdvance("+000.000") + 8),
                 2 * cardPadding + 4 * (fontMetrics().height() + 2));
    hide();
}

void PixelCard::display(const PixelPair& pixel, bool pooled) {
    place_ = (pooled ? tr("Worst pixel here: %1, %2") : tr("Pixel %1, %2")).arg(pixel.x).arg(pixel.y);
    rows_ = {Row{sideLetter(0)}, Row{sideLetter(1)}, Row{tr("B − A")}};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const double a = shownCode(pixel.a[channel]);
        const double b = shownCode(pixel.b[channel]);
        rows_[0].values[channel] = numberText(a, 3);
        rows_[1].values[channel] = numberText(b, 3);
        rows_[2].values[channel] = signedCodes(b - a);
    }
    colors_ = {colorOfLight(pixel.a), colorOfLight(pixel.b)};

    QStringList lines{place_};
    for (const Row& row : rows_)
        lines << QStringList{row.title, row.values[0], row.values[1], row.values[2]}.join('\t');
    setAccessibleDescription(lines.join('\n'));
    show();
    update();
}

void PixelCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPlate(painter, rect());
    QRect line(cardPadding, cardPadding, width() - 2 * cardPadding, fontMetrics().height() + 2);
    painter.setPen(theme::dim);
    painter.drawText(line, Qt::AlignVCenter, place_);

    const std::array channelColors{QColor(0xff, 0xb4, 0xab), QColor(0xb4, 0xe6, 0xb0),
                                   QColor(0xb0, 0xcc, 0xff)};
    const int column = (line.width() - cardTitleWidth) / 3;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        line.translate(0, line.height());
        painter.setPen(theme::bright);
        painter.drawText(line, Qt::AlignVCenter, rows_[row].title);
        if (row < colors_.size())
            painter.fillRect(line.adjusted(14, 2, cardTitleWidth - 4 - line.width(), -2), colors_[row]);
        for (int channel = 0; channel < 3; ++channel) {
            painter.setPen(channelColors[channel]);
            painter.drawText(line.adjusted(0, 0, (channel - 2) * column, 0),
                             Qt::AlignVCenter | Qt::AlignRight, rows_[row].values[channel]);
        }
    }
}

} // namespace calotype::gui
