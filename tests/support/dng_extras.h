#pragma once

#include "engine/color/camera_profile.h"
#include "engine/color/gain_map.h"

namespace calotype::test {

/// Gives a raw a profile, and an uneven gain map that leaves some of the picture beyond its grid.
inline std::shared_ptr<Photo> withDngExtras(std::shared_ptr<Photo> photo) {
    Sensor& sensor = *photo->sensor;
    CameraProfile profile = *std::static_pointer_cast<const CameraProfile>(CameraProfile::type.trial());
    profile.analogBalance = {1.1, 1, 0.9};
    profile.calibrations.front().unitFromModel = Matrix3::fromRows({1, 0.02, 0}, {0, 1, 0}, {0, 0.01, 0.97});
    sensor.profile = std::make_shared<CameraProfile>(profile);
    sensor.gainMap = std::make_shared<GainMap>(
        GainMap::sampled({4, 3}, {0.1, -0.05, 1.05, 0.9}, sensor.mosaic, [](int layer, int column, int row) {
            return 1 + 0.03 * layer + 0.1 * ((layer + column * column + row) % 4);
        }));
    return photo;
}

} // namespace calotype::test
