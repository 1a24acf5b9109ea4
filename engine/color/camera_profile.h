#pragma once

#include "engine/assets/asset.h"
#include "engine/core/matrix.h"
#include "engine/core/table.h"

#include <optional>

namespace calotype {

/// Changes to colours in linear ProPhoto RGB, on a grid over their hue, saturation and value.
struct HueSatMap {
    int hues = 0, saturations = 0, values = 0;
    bool encodesValue = false; ///< Value is looked up and scaled as an sRGB code.
    /// By value, hue and saturation: the hue's shift in degrees, the factors of saturation and value, and a
    /// spare. The first hue comes again after the last.
    Table entries;

    bool empty() const { return entries.empty(); }
};

/// A camera's colours as the DNG specification describes them, in a DNG or a DCP file.
struct CameraProfile {
    static const AssetType type;

    /// Under one light.
    struct Calibration {
        double kelvin = 0;
        Matrix3 cameraFromXyz;                  ///< For the model of camera.
        Matrix3 unitFromModel;                  ///< For this very one.
        std::optional<Matrix3> xyzFromBalanced; ///< The forward matrix, to D50.
        HueSatMap corrections;
    };

    std::vector<Calibration> calibrations; ///< One, or two that differ only in their numbers.
    Vector3 analogBalance{1, 1, 1};        ///< Gains that are in the raw's counts already.
    HueSatMap look;
};

/// A profile, for the light of one photo.
struct CameraColors {
    Matrix3 proPhotoFromBalanced; ///< White stays 1, 1, 1.
    HueSatMap corrections;
};

/// Blends the calibrations by the temperature of the light that the multipliers balance.
CameraColors colorsUnder(const CameraProfile& profile, const Vector3& analogBalance,
                         const Vector3& multipliers);

} // namespace calotype
