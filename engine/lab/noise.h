#pragma once

#include "engine/core/photo.h"

#include <cstdint>
#include <memory>

namespace calotype {

struct Noise {
    static constexpr double strongest = 255;

    double sigma = 0; ///< In 8-bit sRGB codes.
    std::uint64_t seed = 1;

    bool operator==(const Noise&) const = default;
};

/// A standard normal value. It comes from integers alone, so it is the same on every platform.
double normalDeviate(std::uint64_t seed, std::uint64_t index);

/// A copy with Gaussian noise on each sample, which depends only on the seed and the sample's place. The
/// sample is put on the sRGB curve for that, a raw's after white balance. It is then rounded and clipped
/// as its type demands. Throws FileError for a YUV frame.
std::shared_ptr<const Photo> withNoise(const Photo& clean, const Noise& noise);

} // namespace calotype
