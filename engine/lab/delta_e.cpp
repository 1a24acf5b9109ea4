#include "engine/lab/delta_e.h"

#include "engine/color/colorimetry.h"

#include <cmath>
#include <numbers>

// Hues are unit vectors here and not angles, which spares nearly all of the formula's trigonometry.

namespace calotype {

namespace {

constexpr double radiansInDegree = std::numbers::pi / 180;

struct HueVector {
    double x = 0;
    double y = 0;

    static HueVector atDegrees(double degrees) noexcept {
        return {std::cos(degrees * radiansInDegree), std::sin(degrees * radiansInDegree)};
    }
    double length() const { return std::sqrt(x * x + y * y); }
    /// A grey's stays 0.
    HueVector over(double divisor) const { return divisor > 0 ? HueVector{x / divisor, y / divisor} : *this; }
    /// Adds the angles.
    HueVector operator*(HueVector other) const {
        return {x * other.x - y * other.y, x * other.y + y * other.x};
    }
};

/// Rises from 0 for greys to 1 for strong colours.
double strengthOfChroma(double chroma) {
    const double share = chroma / 25;
    const double cube = share * share * share;
    const double seventh = cube * cube * share;
    return std::sqrt(seventh / (seventh + 1));
}

/// Halfway along the shorter arc, which `turn` gives the sense of.
HueVector meanHue(HueVector from, HueVector to, double turn) {
    const bool farApart = from.x * to.x + from.y * to.y < 0;
    const HueVector mean = farApart ? HueVector{turn * (to.y - from.y), turn * (from.x - to.x)}
                                    : HueVector{from.x + to.x, from.y + to.y};
    return mean.over(mean.length());
}

/// The paper's T.
double hueWeight(HueVector hue) {
    static const HueVector first = HueVector::atDegrees(-30);
    static const HueVector third = HueVector::atDegrees(6);
    static const HueVector fourth = HueVector::atDegrees(-63);
    const HueVector twice = hue * hue;
    return 1 - 0.17 * (hue * first).x + 0.24 * twice.x + 0.32 * (twice * hue * third).x -
           0.20 * (twice * twice * fourth).x;
}

/// The paper's R_T, which tilts the ellipses of blues. Below 180° it is under 1e-6.
double blueRotation(HueVector hue, double chroma) {
    if (hue.y >= 0)
        return 0;
    const double fromBlue = (std::atan2(hue.y, hue.x) / radiansInDegree + 360 - 275) / 25;
    return -2 * strengthOfChroma(chroma) * std::sin(60 * radiansInDegree * std::exp(-fromBlue * fromBlue));
}

} // namespace

LabColor labFromLinearSrgb(const Vector3& rgb) {
    static const Matrix3 sharesOfWhite = Matrix3::diagonal(d65.xyz()).inverse() * srgbPrimaries.xyzFromRgb();
    const auto compressed = [](double share) {
        constexpr double knee = 6.0 / 29;
        return share > knee * knee * knee ? std::cbrt(share) : share / (3 * knee * knee) + 4.0 / 29;
    };
    const Vector3 shares = sharesOfWhite * rgb;
    const double y = compressed(shares[1]);
    return {116 * y - 16, 500 * (compressed(shares[0]) - y), 200 * (y - compressed(shares[2]))};
}

double deltaE2000(const LabColor& first, const LabColor& second) {
    const double plainChroma =
        (HueVector{first.a, first.b}.length() + HueVector{second.a, second.b}.length()) / 2;
    const double stretch = 1.5 - 0.5 * strengthOfChroma(plainChroma);
    const HueVector color1{first.a * stretch, first.b};
    const HueVector color2{second.a * stretch, second.b};
    const double chroma1 = color1.length();
    const double chroma2 = color2.length();
    const HueVector hue1 = color1.over(chroma1);
    const HueVector hue2 = color2.over(chroma2);

    // Between opposite hues, the way does not cross 0°.
    const double forward = first.a * second.b;
    const double backward = first.b * second.a;
    const bool startsLow = first.b > 0 || (first.b == 0 && first.a > 0);
    const double turn = forward > backward || (forward == backward && startsLow) ? 1 : -1;
    const double chord = HueVector{hue2.x - hue1.x, hue2.y - hue1.y}.length();

    const HueVector hue = meanHue(hue1, hue2, turn);
    const double chroma = (chroma1 + chroma2) / 2;
    const double fromGrey = (first.lightness + second.lightness) / 2 - 50;
    const double inLightness = (second.lightness - first.lightness) /
                               (1 + 0.015 * fromGrey * fromGrey / std::sqrt(20 + fromGrey * fromGrey));
    const double inChroma = (chroma2 - chroma1) / (1 + 0.045 * chroma);
    const double inHue = turn * chord * std::sqrt(chroma1 * chroma2) / (1 + 0.015 * chroma * hueWeight(hue));
    return std::sqrt(inLightness * inLightness + inChroma * inChroma + inHue * inHue +
                     blueRotation(hue, chroma) * inChroma * inHue);
}

} // namespace calotype
