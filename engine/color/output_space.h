#pragma once

#include "engine/color/rendering.h"
#include "engine/core/matrix.h"
#include "engine/core/table.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace calotype {

/// code = x < toeEnd ? toeSlope * x : scale * x^exponent - offset. The default changes nothing.
struct PowerCurve {
    double exponent = 1;
    double scale = 1;
    double offset = 0;
    double toeSlope = 1;
    double toeEnd = 0;

    bool operator==(const PowerCurve&) const = default;
};

/// What a device would make of the picture. Both cubes are over values that have sRGB's curve.
struct Proof {
    static constexpr int side = 33;

    std::string name;
    Matrix3 linearFromWorking; ///< To the primaries of `seen`'s input.
    Table seen;                ///< Gives Rec. 2020, with the same curve.
    /// Over Rec. 2020. Its first channel tells by how much the device misses a colour. Empty for no warning.
    Table shortfall;
};

/// An ICC profile in the form that the kernels run: a matrix, then curves, then perhaps a cube.
struct OutputSpace {
    static constexpr int curveSamples = 4096;

    std::string name;
    std::vector<std::byte> icc; ///< To embed in exports.

    /// From linear Rec. 2020, D65.
    Matrix3 linearFromWorking;
    /// Encodes all three channels, unless there are `curves`.
    PowerCurve curve;
    /// Red's, green's and blue's codes, 0 to 1, for linear values (i / (curveSamples - 1))².
    Table curves;
    /// For LUT-based profiles: RGB triples over the encoded values, red changing fastest.
    Table cube;
    int cubeSide = 0;
    std::optional<Proof> proof; ///< Comes before all of the above.
};

/// "srgb", "linear-srgb", "display-p3", "adobe-rgb", "prophoto", "rec2020", "linear-rec2020".
std::span<const std::string_view> outputSpaceNames();

/// By one of those names, or from an RGB ICC file. Throws FileError.
std::shared_ptr<const OutputSpace> outputSpace(const std::string& nameOrIccPath, Rendering rendering = {});

/// The ICC profile of such a name or file, whatever its kind. Throws FileError.
std::vector<std::byte> profileBytes(const std::string& nameOrIccPath);

/// From a profile in memory, such as the screen's. Throws FileError, naming `origin`.
std::shared_ptr<const OutputSpace> outputSpaceFromIcc(std::span<const std::byte> icc,
                                                      const std::string& origin, Rendering rendering = {});

} // namespace calotype
