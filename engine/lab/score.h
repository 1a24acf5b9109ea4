#pragma once

#include "engine/core/pixel_buffer.h"

#include <cstdint>
#include <optional>
#include <span>

namespace calotype {

/// How near a picture is to its reference. Higher is nearer.
struct Score {
    double psnr = 0; ///< In dB, over red, green and blue. Infinite for equal pictures.
    double ssim = 0; ///< Wang et al. 2004, as the mean of the three channels'. At most 1.
};

enum class Metric { Psnr, Ssim };

/// The first of the highest. Nothing if there is no score.
std::optional<int> bestScore(std::span<const std::optional<Score>> scores, Metric metric);

/// Scores a picture band by band, from the top down.
class Scorer {
public:
    /// The side of SSIM's Gaussian window, whose sigma is 1.5. Only whole windows count.
    static constexpr int window = 11;

    /// Both are `rgb16`, of one size, and at least a window each way. Every band but the first starts with
    /// the last `window - 1` rows of the one before.
    void add(const PixelBuffer& picture, const PixelBuffer& reference);
    Score score() const;

private:
    double squaredErrors_ = 0;
    double similarities_ = 0;
    std::int64_t samples_ = 0;
    std::int64_t windows_ = 0;
};

} // namespace calotype
