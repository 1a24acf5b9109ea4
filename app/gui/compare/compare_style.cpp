#include "app/gui/compare/compare_style.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace calotype::gui {

QString errorText(double error) {
    constexpr int mostDecimals = 5;
    constexpr double smallest = 1e-5;
    if (error == 0)
        return numberText(0, 0);
    if (error < smallest)
        return "< " + numberText(smallest, mostDecimals);
    const int magnitude = static_cast<int>(std::floor(std::log10(error)));
    return numberText(error, std::clamp((magnitude < -1 ? 1 : 2) - magnitude, 0, mostDecimals));
}

QString shareText(double share) {
    return QCoreApplication::translate("Units", "%1%").arg(errorText(share * 100));
}

QString sideLetter(std::size_t side) {
    return side == 0 ? QCoreApplication::translate("Pairing", "A")
                     : QCoreApplication::translate("Pairing", "B");
}

void paintPlate(QPainter& painter, QRect area) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::hover);
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace calotype::gui
