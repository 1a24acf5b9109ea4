#include "engine/color/camera_profile.h"
#include "engine/color/illuminant.h"
#include "engine/color/standard_space.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

Vector3 hsvOfRgb(const Vector3& rgb) {
    const auto [low, high] = std::ranges::minmax(rgb);
    if (low == high)
        return {0, 0, high};
    const auto top = std::ranges::max_element(rgb) - rgb.begin();
    const double hue = 120.0 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / (high - low);
    return {std::fmod(hue + 360, 360), 1 - low / high, high};
}

/// One of the entries' three parts, weighed over all nodes of the map.
double hueSatEntryAt(const HueSatMap& map, const Vector3& hsv, int part) {
    const auto nearness = [](double place, int node) {
        return std::max(1 - std::abs(place - node), 0.0);
    };
    const double value = map.encodesValue ? srgbCode(std::min(hsv[2], 1.0)) : std::min(hsv[2], 1.0);
    double sum = 0;
    std::size_t index = part;
    for (int v = 0; v < map.values; ++v)
        for (int h = 0; h <= map.hues; ++h)
            for (int s = 0; s < map.saturations; ++s, index += 4)
                sum += map.entries.values()[index] * nearness(value * (map.values - 1), v) *
                       nearness(hsv[0] / 360 * map.hues, h) * nearness(hsv[1] * (map.saturations - 1), s);
    return sum;
}

/// `changeAt` gives a part of the map's entry for a hue, saturation and value.
Vector3 throughHueSatMap(const Vector3& rgb, bool encoded,
                         const std::function<double(Vector3, int)>& changeAt) {
    const Vector3 hsv = hsvOfRgb({std::max(rgb[0], 0.0), std::max(rgb[1], 0.0), std::max(rgb[2], 0.0)});
    const double hue = hsv[0] + changeAt(hsv, 0);
    const double saturation = std::min(hsv[1] * changeAt(hsv, 1), 1.0);
    const double value =
        encoded ? srgbLight(srgbCode(std::min(hsv[2], 1.0)) * changeAt(hsv, 2)) * std::max(hsv[2], 1.0)
                : hsv[2] * changeAt(hsv, 2);
    Vector3 result;
    for (int c = 0; c < 3; ++c) {
        const double sector = std::fmod(hue / 60 + 17 - 2 * c, 6);
        result[c] = value * (1 - saturation * std::clamp(std::min(sector, 4 - sector), 0.0, 1.0)) +
                    std::min(rgb[c], 0.0);
    }
    return result;
}

Matrix3 blendOfMatrices(const Matrix3& first, const Matrix3& second, double share) {
    Matrix3 blend;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            blend.rows[row][column] =
                (1 - share) * first.rows[row][column] + share * second.rows[row][column];
    return blend;
}

Matrix3 workingFromBalancedBy(const Matrix3& cameraFromXyz, const Vector3& multipliers) {
    const Matrix3 xyzFromBalanced = cameraFromXyz.inverse() * Matrix3::diagonal(multipliers).inverse();
    const Vector3 white = xyzFromBalanced * Vector3{1, 1, 1};
    return workingPrimaries.xyzFromRgb().inverse() * adaptation(Chromaticity::of(white), d65) *
           xyzFromBalanced * Matrix3::diagonal({1 / white[1], 1 / white[1], 1 / white[1]});
}

Picture throughProfile(const Picture& in, const Sensor& sensor, const CameraProfile& profile, bool withLook) {
    const auto& warm = profile.calibrations.front();
    const auto& cool = profile.calibrations.back();
    const Matrix3 analog = sensor.profile ? Matrix3::diagonal(sensor.profile->analogBalance) : Matrix3();
    const Matrix3 countsFromBalanced = Matrix3::diagonal(sensor.multipliers).inverse();
    const auto unitAt = [&](double share) {
        return analog * blendOfMatrices(warm.unitFromModel, cool.unitFromModel, share);
    };
    const auto cameraAt = [&](double share) {
        return unitAt(share) * blendOfMatrices(warm.cameraFromXyz, cool.cameraFromXyz, share);
    };
    double share = 0;
    for (int round = 0; round < 50 && &warm != &cool; ++round) {
        const Vector3 white = cameraAt(share).inverse() * countsFromBalanced * Vector3{1, 1, 1};
        const double kelvin =
            std::clamp(Illuminant::of(Chromaticity::of(white)).kelvin, warm.kelvin, cool.kelvin);
        share = (1 / warm.kelvin - 1 / kelvin) / (1 / warm.kelvin - 1 / cool.kelvin);
    }

    const StandardSpace& proPhoto = *findStandardSpace("prophoto");
    Matrix3 matrix =
        proPhoto.workingFromLinear().inverse() * workingFromBalancedBy(cameraAt(share), sensor.multipliers);
    if (warm.xyzFromBalanced) {
        const Matrix3 modelFromBalanced = unitAt(share).inverse() * countsFromBalanced;
        matrix = proPhoto.pcsFromLinear().inverse() *
                 blendOfMatrices(*warm.xyzFromBalanced, *cool.xyzFromBalanced, share) *
                 Matrix3::diagonal(modelFromBalanced * Vector3{1, 1, 1}).inverse() * modelFromBalanced;
        matrix = Matrix3::diagonal(matrix * Vector3{1, 1, 1}).inverse() * matrix;
    }
    const Matrix3 working = proPhoto.workingFromLinear();
    return in.mapColors([&](const Vector3& balanced) {
        Vector3 rgb = matrix * balanced;
        if (!warm.corrections.empty())
            rgb = throughHueSatMap(rgb, warm.corrections.encodesValue, [&](const Vector3& hsv, int part) {
                return std::lerp(hueSatEntryAt(warm.corrections, hsv, part),
                                 hueSatEntryAt(cool.corrections, hsv, part), share);
            });
        if (withLook && !profile.look.empty())
            rgb = throughHueSatMap(rgb, profile.look.encodesValue, [&](const Vector3& hsv, int part) {
                return hueSatEntryAt(profile.look, hsv, part);
            });
        return working * rgb;
    });
}

Picture toWorkingSpace(const Picture& in, const Values& values, const RenderRequest& request) {
    const Photo& photo = *request.photo;
    if (!photo.sensor)
        return in.mapColors([&](const Vector3& rgb) { return photo.space.workingFromLinear * rgb; });

    const auto chosen = std::static_pointer_cast<const CameraProfile>(
        loadAsset(CameraProfile::type, photo, values.choice("profile")));
    if (const auto& profile = chosen ? chosen : photo.sensor->profile)
        return throughProfile(in, *photo.sensor, *profile, values.flag("look_table"));
    const Matrix3 working = workingFromBalancedBy(photo.sensor->cameraFromXyz, photo.sensor->multipliers);
    return in.mapColors([&](const Vector3& rgb) { return working * rgb; });
}

const Reference cameraColor("camera_color", toWorkingSpace);

} // namespace
} // namespace calotype::test
