#include "engine/core/error.h"
#include "engine/io/raw/dng_profile.h"

#include <cmath>

namespace calotype {

namespace {

std::shared_ptr<const void> readDcp(const std::string& path) {
    const InputFile file(path);
    if (const std::string mark = file.head(4); mark != "IIRC" && mark != "MMCR")
        throw FileError(path, message("is not a DCP camera profile"));
    return std::make_shared<CameraProfile>(cameraProfileIn(TiffDirectory(file)));
}

HueSatMap trialHueSatMap(int values, float phase) {
    HueSatMap map{.hues = 5, .saturations = 3, .values = values, .encodesValue = values > 1};
    std::vector<float> entries;
    for (int value = 0; value < values; ++value) {
        for (int hue = 0; hue <= map.hues; ++hue) {
            for (int saturation = 0; saturation < map.saturations; ++saturation) {
                const float angle = phase + static_cast<float>(hue % map.hues + 2 * saturation + 3 * value);
                entries.insert(entries.end(), {8 * std::sin(angle), 1 + 0.1f * std::cos(angle),
                                               1 + 0.04f * saturation * std::sin(2 * angle), 0});
            }
        }
    }
    map.entries = Table(std::move(entries));
    return map;
}

std::shared_ptr<const void> trialDcp() {
    return std::make_shared<CameraProfile>(CameraProfile{
        .calibrations =
            {{.kelvin = 2856,
              .cameraFromXyz = Matrix3::fromRows({0.8, -0.2, -0.05}, {-0.4, 1.15, 0.3}, {-0.05, 0.1, 0.7}),
              .xyzFromBalanced = Matrix3::fromRows({0.7, 0.1, 0.16}, {0.25, 0.8, -0.05}, {0, -0.3, 1.12}),
              .corrections = trialHueSatMap(1, 0)},
             {.kelvin = 7504,
              .cameraFromXyz = Matrix3::fromRows({0.7, -0.1, -0.1}, {-0.45, 1.25, 0.2}, {-0.1, 0.2, 0.6}),
              .xyzFromBalanced = Matrix3::fromRows({0.7, 0.15, 0.11}, {0.3, 0.85, -0.15}, {0, -0.2, 1.02}),
              .corrections = trialHueSatMap(1, 1)}},
        .look = trialHueSatMap(3, 2)});
}

} // namespace

const AssetType CameraProfile::type{
    .title = "Camera profiles", .patterns = "*.dcp", .read = readDcp, .trial = trialDcp, .isForRaws = true};

} // namespace calotype
