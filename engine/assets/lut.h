#pragma once

#include "engine/assets/asset.h"
#include "engine/core/matrix.h"
#include "engine/core/table.h"

namespace calotype {

/// A colour lookup table: a curve for each channel, then a cube. Either may be missing.
struct Lut {
    /// Kernels count entries in floats, which are exact up to 2^24.
    static constexpr int largestSide = 176;
    static const AssetType type;

    struct Part {
        int side = 0; ///< Entries along each axis; 0 if the part is missing.
        /// The inputs that the first and the last entries stand for.
        Vector3 low{0, 0, 0}, high{1, 1, 1};
        Table triples; ///< In the cube, red changes fastest.
    };
    Part curves, cube;
};

/// Reads the text of a .cube file, as Adobe or Resolve define it. Throws Error.
Lut parseCubeLut(std::string_view text);

} // namespace calotype
