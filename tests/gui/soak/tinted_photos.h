#pragma once

#include "engine/core/matrix.h"
#include "tests/support/files.h"

#include <vector>

namespace calotype::test {

/// Each of its pixels has its channels in the order of `tint`, so one pixel tells it from the others.
struct TintedPhoto {
    std::filesystem::path path;
    Vector3 tint;
};

/// A Bayer raw, a PNG, a JPEG, a turned X-Trans raw and two tiny PNGs, all of different sizes.
std::vector<TintedPhoto> writeTintedPhotos(const TemporaryFolder& folder);

} // namespace calotype::test
