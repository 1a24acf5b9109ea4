#pragma once

#include <QColor>
#include <QString>

class QPainter;
class QRect;

namespace calotype::gui {

inline constexpr QColor agreeColor{0x8c, 0xc8, 0x8a};
inline constexpr QColor differColor{0xf0, 0x85, 0x72};

/// About three digits, however small the error is. Only an exact 0 reads "0".
QString errorText(double error);
/// The same, as a percentage.
QString shareText(double share);
/// "A" or "B".
QString sideLetter(std::size_t side);

/// The ground of a card that floats over the picture.
void paintPlate(QPainter& painter, QRect area);

} // namespace calotype::gui
