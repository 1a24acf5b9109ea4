#pragma once

#include "tests/reference/reference.h"

// What the references of the colour tools share.

namespace calotype::test {

/// A colour in Oklab, after a flare of 0.001.
struct Perceived {
    static constexpr double black = 0.1; ///< Its lightness.

    double lightness = 0;
    double chroma = 0;
    double hue = 0; ///< In degrees.

    /// From and to linear Rec. 2020.
    static Perceived of(const Vector3& rgb);
    static Perceived ofLab(const Vector3& lab);
    Vector3 rgb() const;
    Vector3 lab() const;
};

/// 0 up to `from`, 1 from `to` on, and Hermite's cubic between.
double easedBetween(double from, double to, double value);

double rec2020Luminance(const Vector3& rgb);

struct NamedHue {
    std::string name;
    double center = 0;
    double previous = 0, next = 0; ///< The neighbours' centres, less than half a turn away.

    /// 1 at the centre, and 0 from the neighbours' on.
    double weightOf(double hue) const;
};

const std::vector<NamedHue>& namedHues();

double purityOf(const Perceived& color);

/// Lightens each band by a hundredth of `stops` for each unit of the value whose key is its name and
/// `suffix`, and keeps a share of the chroma.
Picture lightenedByHue(const Picture& in, const Values& values, const std::string& suffix, double stops,
                       double chromaKept = 1);

} // namespace calotype::test
