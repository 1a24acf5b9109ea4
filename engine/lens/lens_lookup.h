#pragma once

#include "engine/core/photo.h"
#include "engine/params/values.h"

namespace calotype {

/// The value of a Lens parameter, with the numbers for this photo. One that has them already stays as it is,
/// whatever the database says now.
Value lookedUpLens(const Value& value, const Photo& photo);

/// As for 35 mm film, or 0 if it is not known.
double equivalentFocalLength(const Photo& photo);

} // namespace calotype
