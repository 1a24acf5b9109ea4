#include "engine/color/oklab.h"

#include "engine/color/colorimetry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace calotype {

double oklabHueOf(const Vector3& light) {
    const Matrix3 conesFromXyz = Matrix3::fromRows({0.8189330101, 0.3618667424, -0.1288597137},
                                                   {0.0329845436, 0.9293118715, 0.0361456387},
                                                   {0.0482003018, 0.2643662691, 0.6338517070});
    const Matrix3 labFromRoots = Matrix3::fromRows({0.2104542553, 0.7936177850, -0.0040720468},
                                                   {1.9779984951, -2.4285922050, 0.4505937099},
                                                   {0.0259040371, 0.7827717662, -0.8086757660});
    constexpr double flare = 0.001;
    // Oklab's white is D65 to four places only; grey must stay exactly grey.
    const Vector3 white = conesFromXyz * d65.xyz();
    Vector3 roots = conesFromXyz * (workingPrimaries.xyzFromRgb() * light);
    for (int i = 0; i < 3; ++i)
        roots[i] = std::cbrt(std::max(roots[i] / white[i], 0.0) + flare);
    const Vector3 lab = labFromRoots * roots;
    return std::fmod(std::atan2(lab[2], lab[1]) * 180 / std::numbers::pi + 360, 360);
}

} // namespace calotype
