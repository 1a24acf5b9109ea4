#pragma once

#include "app/gui/style/theme.h"

class QPainter;

namespace calotype::gui {

/// Behind words that lie over a picture.
inline constexpr QColor captionPlate{0, 0, 0, 170};

/// A line in the painter's font, on a plate just inside `area`. It is shortened to fit.
void paintCaption(QPainter& painter, QRectF area, Qt::Alignment alignment, const QString& text,
                  QColor color = theme::bright);

} // namespace calotype::gui
