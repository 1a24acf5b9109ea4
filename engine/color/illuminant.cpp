#include "engine/color/illuminant.h"

#include <cmath>

namespace calotype {

namespace {

constexpr double tintsPerUnit = 3000;

struct Uv {
    double u, v;

    Uv operator-(Uv other) const { return {u - other.u, v - other.v}; }
    double dot(Uv other) const { return u * other.u + v * other.v; }
};

/// Krystek's approximation (1985).
Uv blackBody(double t) {
    return {(0.860117757 + 1.54118254e-4 * t + 1.28641212e-7 * t * t) /
                (1 + 8.42420235e-4 * t + 7.08145163e-7 * t * t),
            (0.317398726 + 4.22806245e-5 * t + 4.20481691e-8 * t * t) /
                (1 - 2.89741816e-5 * t + 1.61456053e-7 * t * t)};
}

Uv towardHotter(double kelvin) {
    const Uv step = blackBody(kelvin + 1) - blackBody(kelvin - 1);
    const double length = std::hypot(step.u, step.v);
    return {step.u / length, step.v / length};
}

Uv towardGreen(double kelvin) {
    const Uv along = towardHotter(kelvin);
    return {along.v, -along.u};
}

struct TintEasing {
    double knee, room; ///< The tint at which it begins, and how much further it lets the tint go.

    static TintEasing at(double kelvin) {
        // The blue cone's response, which falls almost in line with the tint.
        const auto blue = [&](double tint) {
            const Vector3 xyz = Illuminant{kelvin, tint}.chromaticity().xyz();
            return xyz[2] + 0.05 * xyz[1];
        };
        constexpr double step = 30;
        const double tintWithoutBlue = step / (1 - blue(step) / blue(0));
        return {0.3 * tintWithoutBlue, 0.3 * tintWithoutBlue};
    }
};

} // namespace

Illuminant Illuminant::of(Chromaticity white) {
    const double divisor = -2 * white.x + 12 * white.y + 3;
    const Uv point{4 * white.x / divisor, 6 * white.y / divisor};
    double cooler = 1000;
    double hotter = 50000;
    while (hotter - cooler > 1e-3) {
        const double middle = (cooler + hotter) / 2;
        ((point - blackBody(middle)).dot(towardHotter(middle)) > 0 ? cooler : hotter) = middle;
    }
    return {cooler, (point - blackBody(cooler)).dot(towardGreen(cooler)) * tintsPerUnit};
}

Chromaticity Illuminant::chromaticity() const {
    const double u = blackBody(kelvin).u + towardGreen(kelvin).u * tint / tintsPerUnit;
    const double v = blackBody(kelvin).v + towardGreen(kelvin).v * tint / tintsPerUnit;
    const double divisor = 2 * u - 8 * v + 4;
    return {3 * u / divisor, 2 * v / divisor};
}

Illuminant Illuminant::eased() const {
    const auto [knee, room] = TintEasing::at(kelvin);
    const double excess = tint - knee;
    return {kelvin, excess > 0 ? knee + excess * room / (room + excess) : tint};
}

Illuminant Illuminant::beforeEasing() const {
    const auto [knee, room] = TintEasing::at(kelvin);
    const double excess = tint - knee;
    return {kelvin, excess > 0 ? knee + excess * room / std::max(room - excess, 1e-6) : tint};
}

double kelvinOfLightSource(int lightSource) {
    constexpr std::array<double, 25> kelvin{0,    5500, 4200, 2850, 5500, 0,    0,    0,    0,
                                            5500, 6504, 7500, 6400, 5000, 4200, 3500, 2950, 2856,
                                            4874, 6774, 5503, 6504, 7504, 5003, 3200};
    const bool known = lightSource >= 0 && lightSource < std::ssize(kelvin) && kelvin[lightSource] > 0;
    return known ? kelvin[lightSource] : 5000;
}

Chromaticity whiteSeenAs(const Matrix3& cameraFromXyz, const Vector3& response) {
    const Vector3 xyz = cameraFromXyz.inverse() * response;
    return xyz[0] > 0 && xyz[1] > 0 && xyz[0] + xyz[1] + xyz[2] > 0 ? Chromaticity::of(xyz) : d65;
}

Matrix3 workingFromBalanced(const Matrix3& cameraFromXyz, Chromaticity white) {
    // Dividing by the camera's response to the white undoes the multipliers, at the scale where white is 1.
    return workingPrimaries.xyzFromRgb().inverse() * adaptation(white, d65) * cameraFromXyz.inverse() *
           Matrix3::diagonal(cameraFromXyz * white.xyz());
}

Chromaticity whiteAsShot(const Photo& photo) {
    if (!photo.sensor)
        return d65;
    const Vector3& gains = photo.sensor->multipliers;
    return whiteSeenAs(photo.sensor->cameraFromXyz, {1 / gains[0], 1 / gains[1], 1 / gains[2]});
}

} // namespace calotype
