#pragma once

#include "engine/geometry/position_map.h"
#include "engine/graph/graph.h"

namespace calotype {

/// A module's input once more: all of it, and small. It is made from the binned sensor, without the detail
/// modules, and lies as the sensor does. So no crop, angle, zoom or size changes a pixel of it, and it has no
/// empty corners. engine/filters/cells.h reads what is made from it.
struct WholePicture {
    /// A smaller photo is not enlarged.
    static constexpr int longSide = 512;

    Image image;
    PositionMap fromInput; ///< Maps positions in the module's input to those in `image`.
};

} // namespace calotype
