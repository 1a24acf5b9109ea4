#pragma once

#include "engine/core/photo.h"
#include "engine/io/file.h"

namespace calotype {

/// Adds a DNG's profile, gain map, lens correction, baseline exposure and framing to the photo's sensor, with
/// a notice for what cannot be used. `picture` is the photo's place among the `stored` pixels.
void describeDngExtras(const InputFile& file, Size stored, Rect picture, Photo& photo);

} // namespace calotype
