#include "tests/modules/detail_helpers.h"

namespace calotype::test {
namespace {

constexpr NoiseModel highIsoNoise{.shot = 0.035, .read = 0.004};

/// Coloured discs on a ramp of eight stops, with fine stripes over the lowest quarter.
Picture discsOnARamp(Size size) {
    return Picture::generate(size, [&](int x, int y) {
        const double stripes = 4 * y > 3 * size.height ? 1 + 0.4 * std::sin(0.9 * x + 0.4 * y) : 1;
        const double light = 0.6 * std::exp2(-8.0 * x / size.width) * stripes;
        const Vector3 disc = (x / 64 + y / 64) % 2 == 0 ? Vector3{0.9, 0.3, 0.2} : Vector3{0.15, 0.3, 0.7};
        const Vector3 color =
            colorBetween(disc, {1, 1, 1}, pastBlurredEdge(std::hypot(x % 64 - 32, y % 64 - 32) - 20, 0.7));
        return Vector3{color[0] * light, color[1] * light, color[2] * light};
    });
}

Values noiseAsValues(const NoiseModel& noise) {
    return {{"shot_noise", 100 * noise.shot}, {"read_noise", 100 * noise.read}};
}

TEST(Denoise, MeasuresTheNoiseOfARaw) {
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans}) {
        for (const NoiseModel& noise : {highIsoNoise, NoiseModel{0.01, 0.0008}}) {
            const RenderRequest request = neutralRequest(noisyRaw(discsOnARamp({384, 256}), noise, kind));
            const Values& values = request.edit.find("denoise")->values;
            EXPECT_NEAR(values.number("shot_noise") / 100, noise.shot, 0.1 * noise.shot) << nameOf(kind);
            EXPECT_NEAR(values.number("read_noise") / 100, noise.read, 0.25 * noise.read) << nameOf(kind);
        }
    }
}

TEST(Denoise, DoesNotTakeFoliageForNoise) {
    constexpr NoiseModel noise{.shot = 0.01, .read = 0.0005};
    const Picture blank({512, 384}, 1);
    std::mt19937 generator(blank.size().width);
    std::normal_distribution<double> normal(0, 1.2);
    const Picture specks = blank.mapValues([&](double) { return normal(generator); });
    // Leaves of three by three pixels, with nothing smooth between them.
    const Picture foliage = Picture::generate(specks.size(), [&](int x, int y) {
        double leaf = 0;
        for (int i = 0; i < 9; ++i)
            leaf += specks(x + i % 3, y + i / 3) / 9;
        const double light = 0.03 * std::exp2(leaf);
        return Vector3{light, light, light};
    });
    const RenderRequest request = neutralRequest(noisyRaw(foliage, noise, PhotoKind::Bayer));
    const Values& values = request.edit.find("denoise")->values;
    const NoiseModel measured{values.number("shot_noise") / 100, values.number("read_noise") / 100};
    EXPECT_NEAR(std::sqrt(measured.varianceAt(0.03) / noise.varianceAt(0.03)), 1, 0.2);
}

TEST(Denoise, GainsOnANoisyRawWithNoSettings) {
    const Picture scene = discsOnARamp({384, 256});
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans}) {
        const Picture truth = render(neutralRequest(photoOf(scene, kind)));
        const RenderRequest noisy = neutralRequest(noisyRaw(scene, highIsoNoise, kind));
        EXPECT_GT(psnrOfLight(render(with(noisy, "denoise")), truth), psnrOfLight(render(noisy), truth) + 6)
            << nameOf(kind);
    }
}

TEST(Denoise, GainsOnADevelopedPictureAndLeavesACleanOne) {
    const Picture scene = discsOnARamp({512, 384});
    std::mt19937 generator(scene.size().width);
    std::normal_distribution<double> normal(0, 8.0 / 255);
    const Picture grainy = scene.mapValues(
        [&](double light) { return srgbLight(std::clamp(srgbCode(light) + normal(generator), 0.0, 1.0)); });
    const auto denoised = [&](const Picture& picture) {
        return psnrOfLight(render(with(neutralRequest(photoOf(picture, PhotoKind::Rgb8)), "denoise")), scene);
    };
    EXPECT_GT(denoised(grainy), psnrOfLight(grainy, scene) + 8);
    EXPECT_GT(denoised(scene), 50);
}

TEST(Denoise, KeepsTheMeanOfShadows) {
    for (const double light : {0.0, 0.004, 0.02}) {
        const RenderRequest noisy =
            neutralRequest(noisyRaw(flatScene({light, light, light}, {256, 256}), highIsoNoise));
        const Picture denoised = render(with(noisy, "denoise", noiseAsValues(highIsoNoise)));
        // Merely undoing the stabilising curve would lose a quarter of a photon.
        const double photon = highIsoNoise.shot * highIsoNoise.shot;
        EXPECT_TRUE(isNear(meanColorOf(denoised), meanColorOf(render(noisy)), photon / 6)) << light;
    }
}

TEST(Denoise, KeepsColourOnItsSideOfAnEdge) {
    constexpr Vector3 red{0.3, 0.03, 0.03};
    constexpr Vector3 grey{0.25, 0.25, 0.25};
    const Picture scene = Picture::generate({128, 256}, [&](int x, int) { return x < 61 ? red : grey; });
    const Picture result =
        render(with(neutralRequest(noisyRaw(scene, highIsoNoise)), "denoise", noiseAsValues(highIsoNoise)));
    for (const int distance : {2, 4, 8, 16}) {
        EXPECT_TRUE(isNear(meanColorOf(result.cut({60 - distance, 0, 1, 256})), red, 0.012)) << distance;
        EXPECT_TRUE(isNear(meanColorOf(result.cut({61 + distance, 0, 1, 256})), grey, 0.012)) << distance;
    }
}

TEST(Denoise, EachSliderDoesItsOwnPart) {
    const Picture scene = flatScene({0.1, 0.1, 0.1}, {128, 128});
    const RenderRequest noisy = neutralRequest(noisyRaw(scene, highIsoNoise));
    const auto noiseAfter = [&](const Values& values, const Vector3& axis) {
        const Picture along = render(with(noisy, "denoise", values)).mapColors([&](const Vector3& color) {
            return Vector3{std::pow(axis[0] * (color[0] - 0.1) + axis[1] * (color[1] - 0.1), 2), 0, 0};
        });
        return std::sqrt(meanColorOf(along)[0]);
    };
    constexpr Vector3 luma{0.35, 0.65};
    constexpr Vector3 chroma{1, -1};
    const Values nothing{{"luminance", 0.0}, {"color", 0.0}};
    EXPECT_TRUE(equalWithin(render(with(noisy, "denoise", nothing)), render(noisy), 0));
    EXPECT_GT(noiseAfter({{"luminance", 0.0}}, luma), 0.85 * noiseAfter(nothing, luma));
    EXPECT_LT(noiseAfter({{"luminance", 0.0}}, chroma), 0.15 * noiseAfter(nothing, chroma));
    EXPECT_GT(noiseAfter({{"color", 0.0}}, chroma), 0.85 * noiseAfter(nothing, chroma));
    EXPECT_LT(noiseAfter({{"detail", 0.0}}, luma), 0.25 * noiseAfter(nothing, luma));
    EXPECT_GT(noiseAfter({{"detail", 100.0}}, luma), 0.4 * noiseAfter(nothing, luma));
}

TEST(Denoise, ADraftLooksLikeTheResultScaledDown) {
    RenderRequest request = with(neutralRequest(noisyRaw(discsOnARamp({384, 256}), highIsoNoise)), "denoise");
    for (const int side : {192, 96}) {
        request.fitInside = Size{side, side};
        request.purpose = Purpose::Export;
        const Picture exact = render(request);
        request.purpose = Purpose::Draft;
        const Picture untouched = render(with(request, "denoise", {{"luminance", 0.0}, {"color", 0.0}}));
        EXPECT_GT(psnrOfLight(render(request), exact), psnrOfLight(untouched, exact) + 6) << side;
    }
}

} // namespace
} // namespace calotype::test
