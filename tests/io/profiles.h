#pragma once

#include "engine/color/colorimetry.h"

#include <string>

// ICC profiles of imaginary devices, as bytes.

namespace calotype::test {

/// Like no standard space.
inline constexpr Primaries oddPrimaries{{0.66, 0.32}, {0.25, 0.65}, {0.14, 0.07}, d65};

/// With a power curve for each channel.
std::string matrixProfile(const Primaries& primaries, const Vector3& gammas);
std::string greyProfile(double gamma);
/// sRGB as the smallest profiles have it, with a curve of 26 points.
std::string coarseSrgbProfile();
/// A display with `oddPrimaries` and a gamma of 2.2, described by tables in both directions. Its matrix
/// tags say sRGB, so a reader that overlooks the tables is found out.
std::string tableProfile();
/// A press whose inks each take away their share of one sRGB code.
std::string cmykProfile();

/// An RGB printer with a small gamut, whose perceptual table prints lighter than its colorimetric one.
std::string printerProfile();
inline constexpr double paperWhite = 0.85;
inline constexpr double inkBlack = 0.02; ///< As a share of the paper's white.
/// What that printer makes of its codes, in linear Rec. 2020.
Vector3 printedLight(const Vector3& codes);

/// LittleCMS's own relative colorimetric conversion from a profile's codes to linear Rec. 2020.
Vector3 workingByLcms(const std::string& icc, const Vector3& codes);

} // namespace calotype::test
