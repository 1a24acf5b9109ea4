#include "engine/color/colorimetry.h"
#include "tests/reference/perceived.h"

namespace calotype::test {

const Reference splitToning("split_toning", [](const Picture& in, const Values& values,
                                               const RenderRequest&) {
    const double middle = 0.45 - 0.3 * values.number("balance") / 100;
    return in.mapColors([&](Vector3 rgb) {
        const double luminance = std::clamp(rec2020Luminance(rgb), 0.0, 1.0);
        const double high = easedBetween(middle - 0.25, middle + 0.25, std::sqrt(luminance));
        for (const auto& [tones, share] :
             {std::pair<std::string, double>("shadows", 1 - high), {"highlights", high}}) {
            const auto channel = [sixths = values.number(tones + "_hue") / 60](double offset) {
                const double k = std::fmod(offset + sixths, 6);
                return 1 - std::clamp(std::min(k, 4 - k), 0.0, 1.0);
            };
            const Vector3 hue = workingPrimaries.xyzFromRgb().inverse() * srgbPrimaries.xyzFromRgb() *
                                Vector3{channel(5), channel(3), channel(1)};
            const double strength = share * values.number(tones + "_saturation") / 100;
            for (int c = 0; c < 3; ++c)
                rgb[c] += strength * luminance * (1 - luminance) * (hue[c] - rec2020Luminance(hue));
        }
        return rgb;
    });
});

} // namespace calotype::test
