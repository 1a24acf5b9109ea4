#include "tests/modules/detail_helpers.h"

namespace calotype::test {
namespace {

constexpr NoiseModel nightNoise{.shot = 0.01, .read = 0.0005};

TEST(HotPixels, MendsStuckAndDeadSitesOfEveryColour) {
    const Picture scene =
        Picture::generate({128, 128}, [](int x, int) { return Vector3{0.1 + x * 0.001, 0.12, 0.15}; });
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans}) {
        const Picture sound = render(neutralRequest(noisyRaw(scene, nightNoise, kind)));
        const std::shared_ptr<Photo> photo = noisyRaw(scene, nightNoise, kind);
        // A step of 13 meets every place in both patterns.
        for (int i = 0; i < 81; ++i)
            photo->pixels.row<std::uint16_t>(8 + i / 9 * 13)[8 + i % 9 * 13] = i % 5 == 0 ? 0 : 12000;
        const RenderRequest faulty = neutralRequest(photo);
        EXPECT_FALSE(equalWithin(render(faulty), sound, 0.5));
        EXPECT_TRUE(equalWithin(render(with(faulty, "hot_pixels")), sound, 0.04)) << nameOf(kind);
    }
}

TEST(HotPixels, LeavesStarsAndThinLines) {
    const Picture sky = Picture::generate({128, 128}, [](int x, int y) {
        const double star = std::hypot(std::remainder(x + 6, 12.7), std::remainder(y + 6, 11.3));
        const double distance = y < 96 ? star : std::remainder(x + 0.4 * y, 17);
        const double light = 0.005 + 0.7 * std::exp(-0.5 * std::pow(distance / 0.6, 2));
        return Vector3{light, light, light};
    });
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans}) {
        const RenderRequest request = neutralRequest(noisyRaw(sky, nightNoise, kind));
        EXPECT_TRUE(equalWithin(render(with(request, "hot_pixels")), render(request), 0.01)) << nameOf(kind);
    }
}

} // namespace
} // namespace calotype::test
