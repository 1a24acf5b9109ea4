#include "engine/look/color_pairs.h"

#include "engine/color/standard_space.h"
#include "engine/lab/delta_e.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype {

namespace {

constexpr int pairSide = 4;

/// Gathers the pixels of a square.
class Patch {
public:
    void add(const Miniature::Light& light) {
        for (int channel = 0; channel < 3; ++channel)
            mean_[channel] += light[channel] / count;
        const float root = std::sqrt(std::max(luminanceOf(light), 0.0f));
        meanRoot_ += root / count;
        meanSquare_ += root * root / count;
    }

    const Miniature::Light& mean() const { return mean_; }
    /// How far its tones stray from their mean, as a share of it. Near black, that is mostly noise.
    float unevenness() const {
        return std::sqrt(std::max(meanSquare_ - meanRoot_ * meanRoot_, 0.0f)) / (meanRoot_ + 0.05f);
    }

private:
    static constexpr float count = pairSide * pairSide;
    Miniature::Light mean_{};
    float meanRoot_ = 0;
    float meanSquare_ = 0;
};

/// Fills in `wanted`, `visibility` and `chroma`.
LabColor describeWanted(const Miniature::Light& working, ColorPair& pair) {
    static const Matrix3 srgbFromWorking = srgbSpace().workingFromLinear().inverse();
    const PowerCurve& curve = srgbSpace().curve;
    Vector3 linear = srgbFromWorking * Vector3{working[0], working[1], working[2]};
    for (double& value : linear)
        value = std::clamp(value, 0.0, 1.0);
    const LabColor lab = labFromLinearSrgb(linear);
    const double chroma = std::hypot(lab.a, lab.b);
    const double hueX = chroma > 0 ? lab.a / chroma : 1;
    const double hueY = chroma > 0 ? lab.b / chroma : 0;
    const double perLightness = 1 / (1 + 0.015 * std::abs(lab.lightness - 50));
    const double perChroma = 1 / (1 + 0.045 * chroma);
    const double perHue = 1 / (1 + 0.015 * chroma);
    pair.chroma = static_cast<float>(chroma * perChroma);
    for (int channel = 0; channel < 3; ++channel) {
        constexpr double step = 0.01;
        const double code = codeFromLinear(curve, linear[channel]);
        Vector3 nudged = linear;
        nudged[channel] = linearFromCode(curve, code + step);
        const LabColor other = labFromLinearSrgb(nudged);
        const double a = (other.a - lab.a) / step;
        const double b = (other.b - lab.b) / step;
        pair.wanted[channel] = static_cast<float>(code);
        pair.visibility[0][channel] =
            static_cast<float>((other.lightness - lab.lightness) / step * perLightness);
        pair.visibility[1][channel] = static_cast<float>((a * hueX + b * hueY) * perChroma);
        pair.visibility[2][channel] = static_cast<float>((b * hueX - a * hueY) * perHue);
    }
    return lab;
}

/// Nothing if a part of the square is not in the camera's picture.
std::optional<std::array<Patch, 2>> patchesAt(int left, int top, const Miniature& scene,
                                              const Miniature& camera, const Alignment& alignment) {
    std::array<Patch, 2> patches;
    for (int y = top; y < top + pairSide; ++y) {
        for (int x = left; x < left + pairSide; ++x) {
            const auto there = alignment.map({static_cast<double>(x), static_cast<double>(y)});
            if (!there)
                return std::nullopt;
            patches[0].add(scene.at(x, y));
            patches[1].add(lightAt(camera, *there));
        }
    }
    return patches;
}

} // namespace

std::vector<ColorPair> colorPairsOf(const Miniature& scene, const Miniature& camera,
                                    const Alignment& alignment) {
    using Kind = std::array<long, 3>;
    std::vector<ColorPair> pairs;
    std::vector<Kind> kinds;
    std::map<Kind, float> weightOfKind;
    for (int top = 0; top + pairSide <= scene.size.height; top += pairSide) {
        for (int left = 0; left + pairSide <= scene.size.width; left += pairSide) {
            const auto patches = patchesAt(left, top, scene, camera, alignment);
            if (!patches)
                continue;
            const auto& [ours, theirs] = *patches;
            const float unevenness = std::max(ours.unevenness(), theirs.unevenness()) / 0.06f;
            constexpr double middle = (pairSide - 1) / 2.0;
            ColorPair& pair = pairs.emplace_back(ColorPair{
                .scene = ours.mean(),
                .squaredRadius = static_cast<float>(alignment.squaredRadius({left + middle, top + middle})),
                .weight = 1 / (1 + unevenness * unevenness)});
            const LabColor lab = describeWanted(theirs.mean(), pair);
            kinds.push_back(
                {std::lround(lab.lightness / 10), std::lround(lab.a / 12), std::lround(lab.b / 12)});
            weightOfKind[kinds.back()] += pair.weight;
        }
    }
    float total = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i)
        total += pairs[i].weight /= std::sqrt(4 + weightOfKind[kinds[i]]);
    for (ColorPair& pair : pairs)
        pair.weight /= total;
    return pairs;
}

} // namespace calotype
