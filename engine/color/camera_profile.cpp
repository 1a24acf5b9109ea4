#include "engine/color/camera_profile.h"

#include "engine/color/illuminant.h"
#include "engine/color/standard_space.h"

#include <cmath>

namespace calotype {

namespace {

Matrix3 matrixBetween(Matrix3 first, const Matrix3& second, double share) {
    for (int i = 0; i < 9; ++i)
        first.rows[i / 3][i % 3] = std::lerp(first.rows[i / 3][i % 3], second.rows[i / 3][i % 3], share);
    return first;
}

HueSatMap mapBetween(HueSatMap first, const HueSatMap& second, double share) {
    if (first.empty() || first.entries.hash() == second.entries.hash())
        return first;
    std::vector<float> entries(first.entries.values().size());
    std::ranges::transform(first.entries.values(), second.entries.values(), entries.begin(),
                           [&](float a, float b) { return a + (b - a) * static_cast<float>(share); });
    first.entries = Table(std::move(entries));
    return first;
}

Matrix3 overEach(const Vector3& divisors) {
    return Matrix3::diagonal(divisors).inverse();
}

} // namespace

CameraColors colorsUnder(const CameraProfile& profile, const Vector3& analogBalance,
                         const Vector3& multipliers) {
    using Calibration = CameraProfile::Calibration;
    const Calibration& first = profile.calibrations.front();
    const Calibration& second = profile.calibrations.back();
    const Vector3 neutral = overEach(multipliers) * Vector3{1, 1, 1};

    // The light is known only through the matrix, and the matrix through the light.
    double share = 0.5;
    Matrix3 countsFromModel;
    Matrix3 countsFromXyz;
    Chromaticity white;
    for (int round = 0; round < 12; ++round) {
        if (round > 0 && first.kelvin != second.kelvin)
            share = std::clamp((1 / Illuminant::of(white).kelvin - 1 / first.kelvin) /
                                   (1 / second.kelvin - 1 / first.kelvin),
                               0.0, 1.0);
        countsFromModel = Matrix3::diagonal(analogBalance) *
                          matrixBetween(first.unitFromModel, second.unitFromModel, share);
        countsFromXyz = countsFromModel * matrixBetween(first.cameraFromXyz, second.cameraFromXyz, share);
        white = whiteSeenAs(countsFromXyz, neutral);
    }

    const StandardSpace& proPhoto = *findStandardSpace("prophoto");
    Matrix3 matrix;
    if (first.xyzFromBalanced) {
        const Matrix3 modelFromCounts = countsFromModel.inverse();
        matrix = proPhoto.pcsFromLinear().inverse() *
                 matrixBetween(*first.xyzFromBalanced, *second.xyzFromBalanced, share) *
                 overEach(modelFromCounts * neutral) * modelFromCounts * Matrix3::diagonal(neutral);
    } else {
        matrix = proPhoto.workingFromLinear().inverse() * workingFromBalanced(countsFromXyz, white);
    }
    // The file's numbers are rounded.
    return {overEach(matrix * Vector3{1, 1, 1}) * matrix,
            mapBetween(first.corrections, second.corrections, share)};
}

} // namespace calotype
