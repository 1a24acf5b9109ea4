#include "engine/color/soft_proof.h"
#include "engine/core/error.h"
#include "tests/io/profiles.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

#include <cmath>

namespace calotype::test {
namespace {

class SoftProof : public testing::Test {
protected:
    SoftProof() { putFile(folder / "printer.icc", printerProfile()); }

    /// Of a colour in linear sRGB.
    static Vector3 codesIn(std::shared_ptr<const OutputSpace> space, const Vector3& color) {
        RenderRequest request =
            neutralRequest(photoOf(Picture::generate({1, 1}, [&](int, int) { return color; })));
        request.space = std::move(space);
        return render(request).rgb(0, 0);
    }
    Vector3 shown(ProofOptions options, const Vector3& color) const {
        options.profile = options.profile.empty() ? printer : options.profile;
        return codesIn(proofedSpace(*outputSpace("linear-rec2020"), options), color);
    }

    TemporaryFolder folder;
    const std::string printer = folder / "printer.icc";
};

TEST_F(SoftProof, ShowsWhatTheExportsCodesStandFor) {
    using enum Rendering::Intent;
    for (const Rendering rendering : {Rendering{Relative, true}, {Relative, false}, {Perceptual, false}}) {
        const auto exported = outputSpace(printer, rendering);
        const auto proofed = proofedSpace(*outputSpace("linear-rec2020"),
                                          {.profile = printer, .rendering = rendering, .showsPaper = true});
        for (const Vector3& color :
             {Vector3{0.2, 0.3, 0.1}, {0.9, 0.02, 0.02}, {0.01, 0.01, 0.01}, {1, 1, 1}}) {
            const Vector3 printed = printedLight(codesIn(exported, color));
            const Vector3 proof = codesIn(proofed, color);
            for (int channel = 0; channel < 3; ++channel)
                EXPECT_NEAR(srgbCode(proof[channel]), srgbCode(printed[channel]), 2.0 / 255);
        }
    }
}

TEST_F(SoftProof, TheIntentAndTheBlackPointReachTheExport) {
    const auto code = [&](Rendering rendering, double grey) {
        return codesIn(outputSpace(printer, rendering), {grey, grey, grey})[1];
    };
    // The ink is lighter than both greys.
    const Rendering clipping{.compensatesBlack = false};
    EXPECT_NEAR(code(clipping, 0.002), code(clipping, 0.01), 0.005);
    for (const double grey : {0.002, 0.01})
        EXPECT_NEAR(code({}, grey), std::pow(grey, 0.8), 0.002);
    EXPECT_GT(code({Rendering::Intent::Perceptual, false}, 0.2), code(clipping, 0.2) + 0.03);
}

TEST_F(SoftProof, PaperIsWhiteUnlessItIsAskedFor) {
    EXPECT_NEAR(shown({}, {1, 1, 1})[1], 1, 0.01);
    EXPECT_NEAR(shown({}, {0, 0, 0})[1], 0, 0.002);
    EXPECT_NEAR(shown({.showsPaper = true}, {1, 1, 1})[1], paperWhite, 0.01);
    EXPECT_NEAR(shown({.showsPaper = true}, {0, 0, 0})[1], paperWhite * inkBlack, 0.002);
}

TEST_F(SoftProof, OnlyColoursBeyondTheDeviceAreMarked) {
    const auto isMarked = [&](const std::string& profile, const Vector3& color) {
        return shown({.profile = profile, .warnsOfGamut = true}, color) != shown({.profile = profile}, color);
    };
    EXPECT_TRUE(isMarked(printer, {0, 0.9, 0}));
    EXPECT_TRUE(isMarked("srgb", {-0.15, 0.9, 0}));
    for (const Vector3& color : {Vector3{0, 0, 0}, {0.01, 0.01, 0.01}, {0.4, 0.3, 0.2}, {1, 1, 1}})
        EXPECT_FALSE(isMarked(printer, color));
    for (const Vector3& color : {Vector3{1, 0, 0}, {0, 0.9, 0}, {0, 0, 0.3}})
        EXPECT_FALSE(isMarked("srgb", color));
}

TEST_F(SoftProof, AFileThatIsNoProfileIsRefused) {
    putFile(folder / "notes.icc", "Notes on the printer");
    EXPECT_THROW(shown({.profile = folder / "notes.icc"}, {}), FileError);
    EXPECT_THROW(shown({.profile = folder / "missing.icc"}, {}), FileError);
}

TEST_F(SoftProof, ARealPressDullsBlueAndKeepsGreyNeutral) {
    if (!realPhotos())
        GTEST_SKIP() << "there are no real photos";
    const ProofOptions press{.profile = *realPhotos() / "icc" / "cmyk_press.icc"};
    EXPECT_LT(shown(press, {0, 0, 1})[2], 0.5);
    // This profile's tables darken it: there and back, LittleCMS turns the sRGB code 124 into 115.
    const double grey = srgbLight(124 / 255.0);
    for (const double value : shown(press, {grey, grey, grey}))
        EXPECT_NEAR(255 * srgbCode(value), 115, 1.5);
}

} // namespace
} // namespace calotype::test
