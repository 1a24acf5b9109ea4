#pragma once

#include <vector>

namespace calotype {

/// A character as straight strokes of a round pen. x runs right from its left edge, y up from the baseline.
struct Glyph {
    static constexpr double capHeight = 14;
    struct Stroke {
        double fromX, fromY, toX, toY;
    };

    double width = 0;
    std::vector<Stroke> strokes;
};

/// A box, unless it is a printable character of ASCII.
const Glyph& glyphOf(char character);

} // namespace calotype
