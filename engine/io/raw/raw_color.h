#pragma once

#include "engine/core/photo.h"

namespace calotype {

class RawFile;

/// For multipliers, and for a camera's response to some white.
bool isPlausibleBalance(const Vector3& values);
bool isPlausibleCamera(const Matrix3& cameraFromXyz);

/// Sets the sensor's matrix and as-shot multipliers, with a notice for each that had to be guessed.
void describeRawColor(const RawFile& raw, Sensor& sensor, std::vector<std::string>& notices);

} // namespace calotype
