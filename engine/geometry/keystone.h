#pragma once

#include "engine/geometry/geometry.h"
#include "engine/params/values.h"

#include <vector>

// Perspective is corrected by turning the camera after the fact (Hartley and Zisserman, Multiple View
// Geometry, chapter 8). Its axes point right, down and ahead.

namespace calotype {

/// A line along something that is upright or level, whichever it is nearer to.
struct Guide {
    Point from, to;

    bool isUpright() const;
};

/// The value of a Guides parameter, as positions on the canvas.
std::vector<Guide> guidesOnCanvas(const Numbers& value, const Geometry& geometry);

struct Keystone {
    /// Positions in the picture. They are obeyed first, from two on, unless they meet in or near the picture.
    std::vector<Guide> guides;
    double focalLength = 28; ///< In millimetres, as for 35 mm film.
    /// In degrees. Below 0, the top or the left side grows.
    double vertical = 0, horizontal = 0;
    double rotation = 0; ///< In degrees, clockwise.
    double stretch = 1;  ///< Of heights, over that of widths.
    double zoom = 1;     ///< Over what fills the picture.
    Point offset;        ///< Moves the picture. At 1, the middle shows what lay halfway to the edge.

    /// From the corrected picture to the one that was taken, which fills it. Both have this size.
    Matrix3 projection(Size picture) const;
};

} // namespace calotype
