#pragma once

#include "engine/geometry/geometry.h"

#include <QRect>

#include <array>
#include <optional>

namespace calotype::gui {

/// Magnifications are whole numbers, so that all of the photo's pixels come out the same size.
inline constexpr std::array zoomSteps{1 / 16.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0, 2 / 3.0, 1.0,
                                      2.0,      3.0,     4.0,     6.0,     8.0,     12.0,    16.0};

/// What the user looks at, whatever the picture's size.
struct View {
    std::optional<double> zoom; ///< Screen pixels to one of the photo. Without it, the picture fits.
    QPointF center{0.5, 0.5};   ///< In fractions of the picture.

    bool operator==(const View&) const = default;
};

/// A view of one picture on one canvas. Lengths are the screen's own pixels, not Qt's scaled ones.
struct Placement {
    QRect picture; ///< All of it, which may reach far beyond the canvas.
    double zoom = 1;
    std::optional<Size> fitInside; ///< For the request.
    Rect visible;                  ///< The request's region.
};

inline QRectF scaledRect(const QRectF& rect, double factor) {
    return {rect.topLeft() * factor, rect.size() * factor};
}

/// A fitted picture leaves `margin` free on every side.
Placement place(const View& view, const Geometry& geometry, QSize canvas, int margin);

} // namespace calotype::gui
