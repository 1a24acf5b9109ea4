#include "tests/look/scenes.h"

#include "engine/core/hash.h"
#include "engine/lab/delta_e.h"

#include <cmath>

namespace calotype::test {

Picture tiledScene(Size size, int seed) {
    return Picture::generate(size, [seed](int x, int y) {
        const auto random = [&](int which) {
            return static_cast<double>(Hash().add(seed).add(x / 32).add(y / 32).add(which).value() >> 11) *
                   0x1p-53;
        };
        const double light = 0.7 * std::exp2(-4.5 * random(0) - (x % 32 + y % 32) / 200.0);
        const double purity = random(1) < 0.33 ? 0 : 0.8;
        return Vector3{light * (1 - purity * random(2)), light * (1 - purity * random(3)),
                       light * (1 - purity * random(4))};
    });
}

Picture developed(const std::shared_ptr<const Photo>& photo, const Edit& edit) {
    RenderRequest request = neutralRequest(photo);
    request.edit = edit;
    return render(request);
}

double meanDeltaE(const Picture& first, const Picture& second) {
    double sum = 0;
    int count = 0;
    // Away from the tiles' edges, where demosaicing has a say.
    for (int y = 8; y < first.size().height; y += 16)
        for (int x = 8; x < first.size().width; x += 16, ++count)
            sum += deltaE2000(labFromLinearSrgb(first.rgb(x, y)), labFromLinearSrgb(second.rgb(x, y)));
    return sum / count;
}

} // namespace calotype::test
