#pragma once

#include "engine/color/colorimetry.h"
#include "engine/core/photo.h"

namespace calotype {

/// A white as photographers give it.
struct Illuminant {
    double kelvin = 6504;
    /// 3000 times the distance from the black-body line in CIE 1960 uv, positive toward green.
    double tint = 0;

    /// The temperature stays within 1000 to 50,000 K.
    static Illuminant of(Chromaticity white);
    Chromaticity chromaticity() const;

    /// A warm light with much green has next to no blue, and balancing it would flood the picture with blue.
    /// So a tint that takes away over 30% of a black body's blue is eased, and never takes 60%.
    Illuminant eased() const;
    /// The inverse. A tint that easing never reaches becomes huge.
    Illuminant beforeEasing() const;
};

/// For an Exif light source. An unknown one counts as 5000 K.
double kelvinOfLightSource(int lightSource);

/// The light that gives a camera this response, or D65 if there is none.
Chromaticity whiteSeenAs(const Matrix3& cameraFromXyz, const Vector3& response);

/// From camera RGB that is balanced for `white`, to the working space.
Matrix3 workingFromBalanced(const Matrix3& cameraFromXyz, Chromaticity white);

/// The light that the camera balanced for. A developed picture's is D65.
Chromaticity whiteAsShot(const Photo& photo);

} // namespace calotype
