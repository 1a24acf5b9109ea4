#include "tests/reference/output_sharpening.h"

#include "tests/reference/reference.h"
#include "tests/support/rendering.h"

namespace calotype::test {

Picture sharpened(const Picture& in, OutputSharpening sharpening) {
    if (sharpening.amount == 0)
        return in;
    const Picture roots = in.mapValues([](double light) { return std::sqrt(std::clamp(light, 0.0, 1.0)); });
    const Picture blurred = Reference::find("gaussian_blur")
                                ->apply(roots, {{"sigma", sharpening.sigma}}, neutralRequest(photoOf(roots)));
    return in.withValues([&](int x, int y, int channel) {
        double step = 0;
        for (const auto& [each, weight] : {std::pair(0, 0.2627), {1, 0.678}, {2, 0.0593}})
            step += (roots(x, y, each) - blurred(x, y, each)) * weight * sharpening.amount;
        const double root = roots(x, y, channel);
        const double sharp = std::max(root + step / std::hypot(1, step / 0.07), 0.0);
        return in(x, y, channel) + sharp * sharp - root * root;
    });
}

} // namespace calotype::test
