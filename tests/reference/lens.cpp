#include "engine/lens/lens_profile.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

/// Only the light: correctedOntoCanvas() moves the pixels.
Picture evenlyLit(const Picture& in, const Values& values, const RenderRequest& request) {
    const Numbers loss = LensProfile::from(*values.find("profile")).value_or(LensProfile()).vignetting;
    const Size sensor = request.photo->pixels.size();
    return in.withValues([&](int x, int y, int channel) {
        const double radius = std::hypot(((x + 0.5) / in.size().width - 0.5) * sensor.width,
                                         ((y + 0.5) / in.size().height - 0.5) * sensor.height) /
                              std::hypot(sensor.width / 2.0, sensor.height / 2.0);
        double passed = 1;
        for (int i = 0; i < std::ssize(loss); ++i)
            passed += loss[i] * std::pow(radius, 2 * i + 2);
        const double stops =
            2 * values.number("vignetting") / 100 *
            std::lerp(std::pow(radius, 2), std::pow(radius, 6), values.number("midpoint") / 100);
        return in(x, y, channel) * std::exp2(stops) /
               std::pow(std::clamp(passed, 1.0 / 16, 2.0), values.number("profile_vignetting") / 100);
    });
}

const Reference lens("lens", evenlyLit);

} // namespace
} // namespace calotype::test
