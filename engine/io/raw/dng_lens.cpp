#include "engine/io/raw/dng_lens.h"

#include "engine/core/error.h"
#include "engine/core/matrix.h"
#include "engine/io/raw/dng_opcodes.h"

#include <cmath>
#include <functional>

namespace calotype {

namespace {

void requireOfLensOpcode(bool condition) {
    if (!condition)
        throw Error(message("the lens correction is damaged, or of a rare shape"));
}

/// As a polynomial in the square of the radius.
double evenPolynomialAt(const Numbers& terms, double radius) {
    double sum = 0;
    for (int i = 0; i < std::ssize(terms); ++i)
        sum += terms[i] * std::pow(radius, 2 * i);
    return sum;
}

/// The parabola that meets the curve at Chebyshev's three points between 0 and 1, which is nearly the best.
Numbers parabolaLike(const std::function<double(double)>& curve) {
    constexpr Vector3 points{0.067, 0.5, 0.933};
    Matrix3 powers;
    Vector3 heights{};
    for (int i = 0; i < 3; ++i) {
        powers.rows[i] = {1, points[i], points[i] * points[i]};
        heights[i] = curve(points[i]);
    }
    const Vector3 terms = powers.inverse() * heights;
    return {terms.begin(), terms.end()};
}

/// Reads an opcode's centre, and gives the radius of the picture's corners in the opcode's units.
double cornerRadius(OpcodeFields& fields, Size active, Rect picture) {
    const double x = fields.nextDouble() * active.width;
    const double y = fields.nextDouble() * active.height;
    const double corner = std::hypot(picture.width, picture.height) / 2;
    const double offCenter =
        std::hypot(picture.x + picture.width / 2.0 - x, picture.y + picture.height / 2.0 - y);
    requireOfLensOpcode(offCenter < 0.03 * corner);
    return corner / std::hypot(std::max(x, active.width - x), std::max(y, active.height - y));
}

void readWarp(OpcodeFields fields, Size active, Rect picture, LensProfile& profile) {
    const int count = fields.nextWhole();
    requireOfLensOpcode(count == 1 || count == 3);
    NumberRows planes;
    for (int plane = 0; plane < count; ++plane) {
        planes.push_back(
            {fields.nextDouble(), fields.nextDouble(), fields.nextDouble(), fields.nextDouble()});
        for (const double tangential : {fields.nextDouble(), fields.nextDouble()})
            requireOfLensOpcode(std::abs(tangential) < 0.002);
    }
    const double corner = cornerRadius(fields, active, picture);
    const Numbers& green = planes[count / 2];
    requireOfLensOpcode(green[0] > 0.5 && green[0] < 2);
    // The picture is scaled to fill anyway, so the ideal one may take the size of the sensor's middle.
    const double unit = corner / green[0];
    if (green != Numbers{green[0], 0, 0, 0}) {
        for (int i = 1; i < 4; ++i)
            profile.distortion.insert(profile.distortion.end(),
                                      {0, green[i] / green[0] * std::pow(unit, 2 * i)});
    }
    const auto beyondGreen = [&](const Numbers& color) {
        return parabolaLike([&](double onSensor) {
            double ideal = onSensor * unit;
            for (int round = 0; round < 12; ++round)
                ideal = onSensor * corner / evenPolynomialAt(green, ideal);
            return evenPolynomialAt(color, ideal) / evenPolynomialAt(green, ideal) - 1;
        });
    };
    if (planes.front() != green || planes.back() != green) {
        profile.red = beyondGreen(planes.front());
        profile.blue = beyondGreen(planes.back());
    }
}

void readVignette(OpcodeFields fields, Size active, Rect picture, LensProfile& profile) {
    Numbers gain{1};
    for (int i = 0; i < 5; ++i)
        gain.push_back(fields.nextDouble());
    const double corner = cornerRadius(fields, active, picture);
    profile.vignetting = parabolaLike(
        [&](double square) { return (1 / evenPolynomialAt(gain, std::sqrt(square) * corner) - 1) / square; });
}

} // namespace

std::shared_ptr<const LensProfile> lensOfOpcodes(std::string_view list, Size active, Rect picture) {
    constexpr int warpRectilinear = 1;
    constexpr int fixVignetteRadial = 3;
    LensProfile profile;
    for (const Opcode& opcode : opcodesIn(list)) {
        if (opcode.id == warpRectilinear)
            readWarp(opcode.fields, active, picture, profile);
        if (opcode.id == fixVignetteRadial)
            readVignette(opcode.fields, active, picture, profile);
    }
    requireOfLensOpcode(profile.toValue().has_value());
    return profile.hasNumbers() ? std::make_shared<LensProfile>(profile) : nullptr;
}

} // namespace calotype
