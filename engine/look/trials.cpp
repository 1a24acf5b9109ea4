#include "engine/look/trials.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace calotype {

Lightnesses::Lightnesses(const Miniature& picture) : values_(picture.pixels.size()) {
    std::ranges::transform(picture.pixels, values_.begin(), [](const Miniature::Light& light) {
        const float luminance = std::clamp(luminanceOf(light), 0.0f, 1.0f);
        return luminance > 0.008856f ? 116 * std::cbrt(luminance) - 16 : 903.3f * luminance;
    });
}

double Lightnesses::above(double share) const {
    std::vector<float> values = values_;
    const auto found = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, found);
    return *found;
}

double Lightnesses::mean() const {
    return std::accumulate(values_.begin(), values_.end(), 0.0) / static_cast<double>(values_.size());
}

double Lightnesses::deviation() const {
    const double middle = mean();
    double squares = 0;
    for (const float value : values_)
        squares += (value - middle) * (value - middle);
    return std::sqrt(squares / static_cast<double>(values_.size()));
}

double Lightnesses::shareToward(double none, double full) const {
    double count = 0;
    for (const float value : values_)
        count += std::clamp((value - none) / (full - none), 0.0, 1.0);
    return count / static_cast<double>(values_.size());
}

double whereReaches(double target, Range range, const std::function<double(double)>& rising) {
    Range missBy{rising(range.min) - target, rising(range.max) - target};
    if (missBy.min >= 0)
        return range.min;
    if (missBy.max <= 0)
        return range.max;
    for (int halving = 0; halving < 4; ++halving) {
        const double middle = std::midpoint(range.min, range.max);
        const double miss = rising(middle) - target;
        (miss < 0 ? range.min : range.max) = middle;
        (miss < 0 ? missBy.min : missBy.max) = miss;
    }
    return std::lerp(range.min, range.max, missBy.min / (missBy.min - missBy.max));
}

} // namespace calotype
