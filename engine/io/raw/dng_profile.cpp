#include "engine/io/raw/dng_profile.h"

#include "engine/color/illuminant.h"
#include "engine/io/raw/raw_color.h"
#include "engine/io/read/readers.h"

#include <cmath>

namespace calotype {

namespace {

/// The second calibration's tags follow the first's.
enum ProfileTag {
    ColorMatrix1 = 50721,
    CameraCalibration1 = 50723,
    AnalogBalance = 50727,
    CalibrationIlluminant1 = 50778,
    HueSatMapDims = 50937,
    HueSatMapData1 = 50938,
    ForwardMatrix1 = 50964,
    LookTableDims = 50981,
    LookTableData = 50982,
    HueSatMapEncoding = 51107,
    LookTableEncoding = 51108,
};

std::optional<Matrix3> matrixOfTag(const TiffDirectory& tags, int tag) {
    const std::vector<double> numbers = tags.numbers(tag);
    if (std::ranges::all_of(numbers, [](double number) { return number == 0; }))
        return std::nullopt;
    Matrix3 matrix;
    for (std::size_t i = 0; i < 9 && numbers.size() == 9; ++i)
        matrix.rows[i / 3][i % 3] = numbers[i];
    if (numbers.size() != 9 || !isPlausibleCamera(matrix))
        throw damagedError(tags.file(), message("one of its colour matrices makes no sense"));
    return matrix;
}

HueSatMap hueSatMapOfTags(const TiffDirectory& tags, int dimsTag, int dataTag, int encodingTag) {
    const std::vector<double> data = tags.numbers(dataTag);
    if (data.empty())
        return {};
    std::vector<double> dims = tags.numbers(dimsTag);
    dims.resize(3);
    const auto side = [&](int i) {
        return dims[i] >= 1 && dims[i] <= 1024 ? static_cast<int>(dims[i]) : 0;
    };
    HueSatMap map{side(0), side(1), std::max(side(2), 1)};
    map.encodesValue = map.values > 1 && tags.number(encodingTag, 0) == 1;
    // The kernel counts entries in floats.
    constexpr std::int64_t mostEntries = 1 << 20;
    const std::int64_t count = std::int64_t{map.hues} * map.saturations * map.values;
    if (map.saturations < 2 || count > mostEntries || std::ssize(data) != 3 * count ||
        !std::ranges::all_of(data, [](double number) { return std::abs(number) <= 360; }))
        throw damagedError(tags.file(), message("one of its colour tables makes no sense"));

    std::vector<float> entries;
    entries.reserve(std::size_t{4} * map.values * (map.hues + 1) * map.saturations);
    for (int row = 0; row < map.values * (map.hues + 1); ++row) {
        const int stored = row / (map.hues + 1) * map.hues + row % (map.hues + 1) % map.hues;
        for (int saturation = 0; saturation < map.saturations; ++saturation) {
            const auto entry = [&](std::size_t part) {
                return static_cast<float>(
                    data[std::size_t{3} * (stored * map.saturations + saturation) + part]);
            };
            // Grey has no hue, so its brightness must not depend on one.
            entries.insert(entries.end(), {entry(0), std::max(entry(1), 0.0f),
                                           saturation == 0 ? 1 : std::clamp(entry(2), 0.0f, 8.0f), 0});
        }
    }
    map.entries = Table(std::move(entries));
    return map;
}

/// What only one of two calibrations has serves both.
void shareBetween(CameraProfile::Calibration& one, const CameraProfile::Calibration& other) {
    if (!one.xyzFromBalanced)
        one.xyzFromBalanced = other.xyzFromBalanced;
    if (one.corrections.empty())
        one.corrections = other.corrections;
}

} // namespace

CameraProfile cameraProfileIn(const TiffDirectory& tags) {
    CameraProfile profile{.look = hueSatMapOfTags(tags, LookTableDims, LookTableData, LookTableEncoding)};
    for (const int i : {0, 1}) {
        const std::optional<Matrix3> matrix = matrixOfTag(tags, ColorMatrix1 + i);
        if (!matrix)
            continue;
        const double light = tags.number(CalibrationIlluminant1 + i, 0);
        profile.calibrations.push_back(
            {.kelvin = kelvinOfLightSource(light > 0 && light < 256 ? static_cast<int>(light) : 0),
             .cameraFromXyz = *matrix,
             .unitFromModel = matrixOfTag(tags, CameraCalibration1 + i).value_or(Matrix3()),
             .xyzFromBalanced = matrixOfTag(tags, ForwardMatrix1 + i),
             .corrections = hueSatMapOfTags(tags, HueSatMapDims, HueSatMapData1 + i, HueSatMapEncoding)});
    }
    if (profile.calibrations.empty())
        throw damagedError(tags.file(), message("it has no colour matrix"));
    shareBetween(profile.calibrations.front(), profile.calibrations.back());
    shareBetween(profile.calibrations.back(), profile.calibrations.front());

    std::vector<double> balance = tags.numbers(AnalogBalance);
    balance.resize(3);
    if (const Vector3 gains{balance[0], balance[1], balance[2]}; isPlausibleBalance(gains))
        profile.analogBalance = gains;
    return profile;
}

} // namespace calotype
