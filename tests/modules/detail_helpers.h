#pragma once

#include "engine/color/sensor_levels.h"
#include "engine/filters/noise_model.h"
#include "tests/modules/helpers.h"

#include <cmath>
#include <numbers>
#include <random>

namespace calotype::test {

/// A raw of the scene, whose sites have this noise.
inline std::shared_ptr<Photo> noisyRaw(const Picture& scene, const NoiseModel& noise,
                                       PhotoKind kind = PhotoKind::Bayer) {
    std::shared_ptr<Photo> photo = photoOf(scene, kind);
    const double black = meanBlack(*photo->sensor)[1];
    const double range = photo->sensor->white[1] - black;
    std::mt19937 generator(scene.size().width);
    std::normal_distribution<double> normal;
    for (int y = 0; y < scene.size().height; ++y) {
        for (std::uint16_t& count : std::span(photo->pixels.row<std::uint16_t>(y), scene.size().width)) {
            const double deviation =
                std::sqrt(noise.varianceAt(std::max(count - black, 0.0) / range)) * range;
            count = static_cast<std::uint16_t>(
                std::clamp(std::round(count + deviation * normal(generator)), 0.0, black + range));
        }
    }
    return photo;
}

/// Of sRGB codes, in dB.
inline double psnrOfLight(const Picture& picture, const Picture& truth) {
    const auto code = [](double light) {
        return srgbCode(std::clamp(light, 0.0, 1.0));
    };
    double sum = 0;
    for (std::size_t i = 0; i < truth.values().size(); ++i)
        sum += std::pow(code(picture.values()[i]) - code(truth.values()[i]), 2);
    return -10 * std::log10(sum / static_cast<double>(truth.values().size()));
}

inline Vector3 meanColorOf(const Picture& picture) {
    Vector3 mean{};
    for (std::size_t i = 0; i < picture.values().size(); ++i)
        mean[i % 3] += picture.values()[i] / static_cast<double>(picture.size().area());
    return mean;
}

/// How much of the far side a lens of this blur shows, at a distance past an edge.
inline double pastBlurredEdge(double distance, double sigma) {
    return 0.5 * std::erfc(-distance / (sigma * std::numbers::sqrt2));
}

inline Vector3 colorBetween(const Vector3& from, const Vector3& to, double share) {
    return {std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share),
            std::lerp(from[2], to[2], share)};
}

} // namespace calotype::test
