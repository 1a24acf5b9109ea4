#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

/// The greys are neutral, so that they do not sway the eye's judgement of colour.
namespace calotype::gui::theme {

inline constexpr QColor line{0x15, 0x15, 0x15};
inline constexpr QColor well{0x1a, 0x1a, 0x1a};
inline constexpr QColor surround{0x1c, 0x1c, 0x1c};
inline constexpr QColor panel{0x26, 0x26, 0x26};
inline constexpr QColor section{0x2e, 0x2e, 0x2e};
inline constexpr QColor raised{0x38, 0x38, 0x38};
inline constexpr QColor hover{0x44, 0x44, 0x44};
inline constexpr QColor selected{0x52, 0x52, 0x52};
inline constexpr QColor faint{0x70, 0x70, 0x70};
inline constexpr QColor dim{0x9a, 0x9a, 0x9a};
inline constexpr QColor text{0xcc, 0xcc, 0xcc};
inline constexpr QColor bright{0xf0, 0xf0, 0xf0};
inline constexpr QColor accent{0xdc, 0xab, 0x6b};

/// Between a panel's edge and its contents.
inline constexpr int gutter = 12;

/// Styles the whole application.
void apply();

/// One of resources/icons, by its name.
QIcon icon(const char* name);

QFont smallFont();
QFont strongFont();
QFont headingFont();
/// For logs.
QFont fixedFont();

} // namespace calotype::gui::theme
