#include "engine/color/output_space.h"

#include "engine/color/icc_profile.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/io/file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace calotype {

namespace {

constexpr int lastCurveSample = OutputSpace::curveSamples - 1;

/// The square root of the linear value that a sample of `curves` stands for.
double rootOfCurveSample(double index) {
    return index / lastCurveSample;
}

/// Where rising `samples` reach `value`, from 0 to 1.
double positionAmong(std::span<const double> samples, double value) {
    const auto above = std::upper_bound(samples.begin() + 1, samples.end() - 1, value);
    const double step = *above - above[-1];
    const double fraction = step > 0 ? std::clamp((value - above[-1]) / step, 0.0, 1.0) : 1;
    return (above - samples.begin() - 1 + fraction) / (samples.size() - 1);
}

void useToneCurves(OutputSpace& space, const IccProfile& profile) {
    std::vector<double> codes(OutputSpace::curveSamples);
    for (int i = 0; i <= lastCurveSample; ++i)
        codes[i] = static_cast<double>(i) / lastCurveSample;
    std::array<std::vector<double>, 3> linear;
    for (int channel = 0; channel < 3; ++channel)
        linear[channel] = profile.linearFromCodes(channel, codes);

    // A formula is faster than a table, and exact.
    const auto fits = [&](const PowerCurve& curve) {
        constexpr double tolerance = 0.1 / 255;
        for (const std::vector<double>& values : linear)
            for (int i = 0; i <= lastCurveSample; ++i)
                if (std::abs(codeFromLinear(curve, values[i]) - codes[i]) > tolerance)
                    return false;
        return true;
    };
    std::vector<PowerCurve> formulas;
    for (const StandardSpace& standard : standardSpaces())
        formulas.push_back(standard.curve);
    constexpr int middle = lastCurveSample / 2;
    if (linear[1][middle] > 0 && linear[1][middle] < 1)
        formulas.push_back({.exponent = std::log(codes[middle]) / std::log(linear[1][middle])});
    if (const auto formula = std::ranges::find_if(formulas, fits); formula != formulas.end()) {
        space.curve = *formula;
        return;
    }

    std::vector<float> table;
    for (std::vector<double>& values : linear) {
        for (int i = 1; i <= lastCurveSample; ++i)
            values[i] = std::max(values[i], values[i - 1]);
        // Black is code 0 even when a coarse curve starts with a run of zeros.
        table.push_back(0);
        for (int i = 1; i <= lastCurveSample; ++i)
            table.push_back(positionAmong(values, std::pow(rootOfCurveSample(i), 2)));
    }
    space.curves = Table(std::move(table));
}

/// The device's primaries, if it mixes light. A printer's cyan lies far outside the triangle of its
/// red, green and blue, so it keeps the working space.
Matrix3 workingFromDevicePrimaries(const IccProfile& profile) {
    const auto toWorking = IccTransform::between(profile, rgbFloat, IccProfile(workingSpace()));
    if (!toWorking)
        return profile.workingFromLinear().value_or(Matrix3{});
    Matrix3 measured;
    const Matrix3 identity;
    for (int column = 0; column < 3; ++column) {
        const Vector3 primary = (*toWorking)(identity.rows[column]);
        for (int row = 0; row < 3; ++row)
            measured.rows[row][column] = primary[row];
    }
    const Matrix3 primaries = tidyWorkingFromLinear(measured).value_or(identity);
    for (const Vector3& secondary : {Vector3{0, 1, 1}, Vector3{1, 0, 1}, Vector3{1, 1, 0}}) {
        const auto [least, most] = std::ranges::minmax(primaries.inverse() * (*toWorking)(secondary));
        if (least < -0.02 || most > 1.02)
            return identity;
    }
    return primaries;
}

double clampedCode(double code) {
    return code > 0 ? std::min(code, 1.0) : 0;
}

/// The device's codes for greys, made to rise strictly from 0 to 1. With these before it, the cube of
/// a well-behaved device is nearly the identity, which interpolates without error.
std::array<std::vector<double>, 3> greyResponse(const IccTransform& toDevice) {
    constexpr double rampShare = 0.02;
    std::array<std::vector<double>, 3> curves;
    Vector3 highest{};
    for (int i = 0; i <= lastCurveSample; ++i) {
        const double root = rootOfCurveSample(i);
        const Vector3 codes = toDevice({root * root, root * root, root * root});
        for (int channel = 0; channel < 3; ++channel) {
            highest[channel] = std::max(highest[channel], clampedCode(codes[channel]));
            curves[channel].push_back(highest[channel] + rampShare * root);
        }
    }
    for (std::vector<double>& curve : curves) {
        const double first = curve.front();
        const double range = curve.back() - first;
        for (double& value : curve)
            value = (value - first) / range;
    }
    return curves;
}

void useCube(OutputSpace& space, const IccTransform& toDevice) {
    constexpr int side = 33;
    std::vector<float> curves;
    std::array<std::vector<double>, 3> linearAtNode;
    int channel = 0;
    for (const std::vector<double>& curve : greyResponse(toDevice)) {
        curves.insert(curves.end(), curve.begin(), curve.end());
        for (int node = 0; node < side; ++node)
            linearAtNode[channel].push_back(std::pow(positionAmong(curve, node / (side - 1.0)), 2));
        ++channel;
    }

    const Matrix3 workingFromLinear = space.linearFromWorking.inverse();
    std::vector<float> cube(std::size_t{3} * side * side * side);
    parallelFor(side * side, [&](int line) {
        auto entry = cube.begin() + std::ptrdiff_t{3} * side * line;
        for (const double red : linearAtNode[0]) {
            const Vector3 linear{red, linearAtNode[1][line % side], linearAtNode[2][line / side]};
            entry = std::ranges::transform(toDevice(workingFromLinear * linear), entry, clampedCode).out;
        }
    });
    space.curves = Table(std::move(curves));
    space.cube = Table(std::move(cube));
    space.cubeSide = side;
}

} // namespace

std::span<const std::string_view> outputSpaceNames() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const StandardSpace& space : standardSpaces())
            all.push_back(space.name);
        return all;
    }();
    return names;
}

std::shared_ptr<const OutputSpace> outputSpace(const std::string& nameOrIccPath, Rendering rendering) {
    if (const StandardSpace* standard = findStandardSpace(nameOrIccPath))
        return std::make_shared<OutputSpace>(
            OutputSpace{.name = nameOrIccPath,
                        .icc = IccProfile(*standard).bytes(),
                        .linearFromWorking = standard->workingFromLinear().inverse(),
                        .curve = standard->curve});
    return outputSpaceFromIcc(profileBytes(nameOrIccPath), nameOrIccPath, rendering);
}

std::vector<std::byte> profileBytes(const std::string& nameOrIccPath) {
    if (const StandardSpace* standard = findStandardSpace(nameOrIccPath))
        return IccProfile(*standard).bytes();
    std::error_code unreadable;
    if (!std::filesystem::exists(nameOrIccPath, unreadable) && !unreadable)
        throw FileError(nameOrIccPath, message("is neither an ICC file nor one of {}",
                                               fmt::to_string(fmt::join(outputSpaceNames(), ", "))));
    // A JPEG can hold no more.
    const std::string icc = readFile(nameOrIccPath, 15);
    const auto bytes = std::as_bytes(std::span(icc));
    return {bytes.begin(), bytes.end()};
}

std::shared_ptr<const OutputSpace> outputSpaceFromIcc(std::span<const std::byte> icc,
                                                      const std::string& origin, Rendering rendering) {
    const auto profile = IccProfile::parse(icc);
    if (!profile)
        throw FileError(origin, message("is not an ICC profile"));
    if (profile->model() != IccProfile::Model::Rgb)
        throw FileError(origin, message("is not an RGB profile, and only RGB pictures can be made"));

    auto space = std::make_shared<OutputSpace>();
    space->name = profile->description().empty() ? origin : profile->description();
    space->icc.assign(icc.begin(), icc.end());
    if (profile->isMatrixAndCurves(IccProfile::Use::Output)) {
        space->linearFromWorking = profile->workingFromLinear()->inverse();
        useToneCurves(*space, *profile);
        return space;
    }
    const auto toDevice = IccTransform::between(IccProfile(workingSpace()), rgbFloat, *profile, rendering);
    if (!toDevice)
        throw FileError(origin, message("is a damaged profile, or one for input only"));
    space->linearFromWorking = workingFromDevicePrimaries(*profile).inverse();
    useCube(*space, *toDevice);
    return space;
}

} // namespace calotype
