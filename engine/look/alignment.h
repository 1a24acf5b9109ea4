#pragma once

#include "engine/look/miniature.h"

#include <optional>

namespace calotype {

/// Where the things in one picture lie in another, which may be cropped, padded or distorted otherwise.
struct Alignment {
    struct Position {
        double x = 0, y = 0; ///< In pixels, whose centres are whole numbers.
    };

    Size from, to;
    double scale = 1;
    double barrel = 0; ///< What the corners add to the scale, as a share of it.
    double shiftX = 0, shiftY = 0;

    /// 0 in the middle of the first picture, and 1 in its corners.
    double squaredRadius(Position position) const;
    /// Nothing if that is outside the second picture.
    std::optional<Position> map(Position position) const;
};

/// Nothing unless the two show the same thing. Their tones may differ by any rising curve.
std::optional<Alignment> align(const Miniature& from, const Miniature& to);

/// The light between pixels, at a position that Alignment::map() gave.
Miniature::Light lightAt(const Miniature& picture, Alignment::Position position);

/// Without the black bars that pad some previews to the shape of the camera's screen.
Miniature withoutBars(const Miniature& picture);

} // namespace calotype
