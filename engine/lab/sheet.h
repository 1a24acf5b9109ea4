#pragma once

#include "engine/core/pixel_buffer.h"

#include <string>
#include <vector>

namespace calotype {

/// A contact sheet, for a file.
struct Sheet {
    struct Cell {
        PixelBuffer picture; ///< `rgb8`
        std::string title;
        std::string time;
        std::string score;
        bool best = false;
    };

    std::string heading;
    std::string subheading;
    int columns = 1;
    std::vector<Cell> cells; ///< Row after row.
};

/// As `rgb8`. The pictures are copied as they are, and nothing is drawn over them.
PixelBuffer drawSheet(const Sheet& sheet);

} // namespace calotype
