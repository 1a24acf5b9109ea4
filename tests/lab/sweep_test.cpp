#include "engine/core/error.h"
#include "engine/document/edit_file.h"
#include "engine/io/decode.h"
#include "engine/lab/noise.h"
#include "engine/lab/sheet_font.h"
#include "engine/lab/sweep.h"
#include "modules/builtin.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace calotype::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

SweepAxis axisOf(std::string_view text) {
    return parseSweepAxis(builtinModules(), text, 3);
}

std::string sweptValuesOf(std::string_view text) {
    std::string all;
    for (const Value& value : axisOf(text).values)
        all += (all.empty() ? "" : " ") + sweptValueText(value);
    return all;
}

Sweep sweepOver(const std::shared_ptr<const Photo>& photo, const std::vector<std::string_view>& axes) {
    Sweep sweep{.photo = photo,
                .edit = defaultEdit(builtinModules(), *photo),
                .cellSize = Size{1000, 1000},
                .space = outputSpace("linear-srgb"),
                .format = rgbFloat};
    std::ranges::transform(axes, std::back_inserter(sweep.axes), axisOf);
    return sweep;
}

Sweep busySweep(const std::vector<std::string_view>& axes, PhotoKind kind = PhotoKind::Bayer) {
    return sweepOver(photoOf(busyScene({96, 64}), kind), axes);
}

std::vector<SweepCell> cellsOf(const Sweep& sweep) {
    Renderer renderer(builtinModules(), optionsFor(DeviceKind::Cpu));
    std::vector<SweepCell> cells;
    runSweep(builtinModules(), renderer, sweep, [&](SweepCell cell) { cells.push_back(std::move(cell)); });
    return cells;
}

RenderRequest unsweptRequest(const Sweep& sweep) {
    RenderRequest request = neutralRequest(sweep.photo);
    request.edit = sweep.edit;
    return request;
}

TEST(SweepAxis, ValuesFollowTheTable) {
    EXPECT_EQ(sweptValuesOf("exposure.ev=-1:1:5"), "-1 -0.5 0 0.5 1");
    EXPECT_EQ(sweptValuesOf("exposure_2.ev=1:0:4"), "1 0.67 0.33 0");
    EXPECT_EQ(sweptValuesOf("exposure.ev=0:0.004:5"), "0 0.001 0.002 0.003 0.004");
    EXPECT_EQ(sweptValuesOf("exposure.ev=+.5,-2"), "0.5 -2");
    EXPECT_EQ(sweptValuesOf("exposure.ev"), "-5 0 5");
    EXPECT_EQ(sweptValuesOf("box_blur.radius=1:3:9"), "1 2 3");
    EXPECT_EQ(sweptValuesOf("nlmeans.patch=1:9:9"), "1 3 5 7 9");
    EXPECT_EQ(sweptValuesOf("nlmeans.chroma_patch=0:8:5"), "0 3 5 7");
    EXPECT_EQ(sweptValuesOf("white_balance.temperature=3000:6000"), "3000 4000 6000");
    EXPECT_EQ(sweptValuesOf("gaussian_blur.sigma=1:16:5"), "1 2 4 8 16");
    EXPECT_EQ(sweptValuesOf("sobel.output"), "magnitude x y direction");
    EXPECT_EQ(sweptValuesOf("sobel.output=y,x"), "y x");
    EXPECT_EQ(sweptValuesOf("output.dither"), "false true");
}

TEST(SweepAxis, EveryParametersOwnRangeGivesValidValues) {
    for (const Module* module : builtinModules()) {
        for (const Param& param : module->params) {
            if (!isSweepable(param))
                continue;
            const SweepAxis axis =
                parseSweepAxis(builtinModules(), fmt::format("{}.{}", module->id, keyOf(param)), 9);
            EXPECT_GE(axis.values.size(), 2) << axis.name();
            EXPECT_THAT(sweepNotices(axis), testing::IsEmpty());
            for (const Value& value : axis.values)
                EXPECT_EQ(expectationMissed(param, value), std::nullopt) << axis.name();
        }
    }
}

TEST(Sweep, EachCellOfAGridIsTheExportOfItsValuesAndUpstreamRunsOnce) {
    Sweep sweep = busySweep({"box_blur.radius=1,2,3", "tone_map.contrast=1,2"});
    sweep.edit =
        with(with(with(unsweptRequest(sweep), "exposure", {{"ev", 0.5}}), "color", {{"vibrance", 30.0}}),
             "white_balance", {{"tint", 20.0}})
            .edit;
    sweep.area = Rect{10, 20, 50, 30};
    const std::vector<SweepCell> cells = cellsOf(sweep);
    ASSERT_EQ(cells.size(), 6);
    for (int i = 0; i < 6; ++i) {
        const RenderRequest request = with(with(unsweptRequest(sweep), "box_blur", {{"radius", 1.0 + i % 3}}),
                                           "tone_map", {{"contrast", i < 3 ? 1.0 : 2.0}});
        EXPECT_TRUE(equalWithin(Picture(cells[i].pixels), render(request).cut(*sweep.area), regionTolerance));
        EXPECT_GT(cells[i].ms, 0);
        std::set<std::string> cached;
        for (const ModuleTime& time : cells[i].timing.modules) {
            if (time.cached)
                cached.insert(time.name);
        }
        if (i == 0)
            EXPECT_THAT(cached, testing::IsEmpty());
        else
            EXPECT_THAT(cached, testing::IsSupersetOf({"demosaic", "camera_color", "exposure", "color"}));
        EXPECT_FALSE(cached.contains("tone_map"));
    }
}

TEST(Sweep, ScaledCellsComeAsDraftsAndThenAsTheScaledExport) {
    Sweep sweep = busySweep({"exposure.ev=0,1"});
    sweep.area = Rect{32, 16, 64, 32};
    sweep.cellSize = {32, 32};
    sweep.draftsFirst = true;
    const std::vector<SweepCell> cells = cellsOf(sweep);
    ASSERT_EQ(cells.size(), 4);
    EXPECT_TRUE(cells[1].draft && !cells[2].draft);
    RenderRequest request = with(unsweptRequest(sweep), "exposure", {{"ev", 1.0}});
    request.fitInside = {48, 32};
    EXPECT_TRUE(equalWithin(Picture(cells[3].pixels), render(request).cut({16, 8, 32, 16}), regionTolerance));
}

TEST(Sweep, AnAreaStaysInsideAResultWhoseSizeIsSwept) {
    Sweep sweep = busySweep({"resize.width=96,48,12"});
    sweep.area = Rect{66, 44, 30, 20};
    const std::vector<SweepCell> cells = cellsOf(sweep);
    EXPECT_EQ(cells[1].pixels.size(), (Size{30, 20}));
    EXPECT_EQ(cells[2].pixels.size(), (Size{12, 8}));
}

TEST(Sweep, StopsWhenCancelled) {
    Renderer renderer(builtinModules(), optionsFor(DeviceKind::Cpu));
    std::atomic<int> arrived = 0;
    EXPECT_THROW(runSweep(builtinModules(), renderer, busySweep({"exposure.ev=-2:2:9"}),
                          [&](const SweepCell&) { ++arrived; },
                          {.cancelled =
                               [&] {
                                   return arrived == 2;
                               }}),
                 Cancelled);
    EXPECT_EQ(arrived, 2);
}

TEST(Sweep, ScoresDependOnNeitherBandsNorScaling) {
    Sweep sweep = busySweep({"box_blur.radius=0,1"}, PhotoKind::Rgb8);
    sweep.reference = sweep.photo;
    sweep.photo = withNoise(*sweep.reference, {.sigma = 10});
    const std::vector<SweepCell> plain = cellsOf(sweep);

    const Picture clean(sweep.reference->pixels);
    const Picture noisy(sweep.photo->pixels);
    double squares = 0;
    for (std::size_t i = 0; i < clean.values().size(); ++i)
        squares += std::pow(noisy.values()[i] - clean.values()[i], 2);
    EXPECT_NEAR(plain[0].score->psnr, 10 * std::log10(255.0 * 255 * clean.values().size() / squares), 1e-3);

    sweep.edit =
        with(with(unsweptRequest(sweep), "resize", {{"width", 48.0}}), "box_blur", {{"radius", 9.0}}).edit;
    sweep.cellSize = {20, 20};
    sweep.pixelsAtOnce = 400;
    const std::vector<SweepCell> scaled = cellsOf(sweep);
    for (int i = 0; i < 2; ++i) {
        EXPECT_NEAR(scaled[i].score->psnr, plain[i].score->psnr, 1e-4);
        EXPECT_NEAR(scaled[i].score->ssim, plain[i].score->ssim, 1e-6);
    }
}

TEST(Sweep, ScoringLeavesTheUpstreamWorkInTheCache) {
    Sweep sweep = sweepOver(photoOf(busyScene({64, 1100}), PhotoKind::Bayer), {"exposure.ev=0,1"});
    sweep.reference = withNoise(*sweep.photo, {.sigma = 2});
    sweep.cellSize.reset();
    sweep.pixelsAtOnce = 6400; // More bands than are kept of the reference.
    const std::vector<ModuleTime> times = cellsOf(sweep).back().timing.modules;
    EXPECT_TRUE(std::ranges::find(times, "demosaic", &ModuleTime::name)->cached);
}

TEST(Sweep, RefusesWhatCannotWork) {
    const auto refusal = [](const Sweep& sweep) {
        return [sweep] {
            cellsOf(sweep);
        };
    };
    EXPECT_THAT(refusal(busySweep({"demosaic.method"}, PhotoKind::Rgb8)),
                ThrowsMessage<UsageError>(HasSubstr("does not apply")));
    EXPECT_THAT(refusal(busySweep({"tone_map.contrast", "log_profile.factor"})),
                ThrowsMessage<UsageError>(HasSubstr("rests while")));
    Sweep sweep = busySweep({"crop.angle"});
    sweep.reference = sweep.photo;
    EXPECT_THAT(refusal(sweep), ThrowsMessage<UsageError>(HasSubstr("cannot be scored")));
    sweep.axes = {axisOf("exposure.ev")};
    sweep.area = Rect{0, 0, 10, 40};
    EXPECT_THAT(refusal(sweep), ThrowsMessage<UsageError>(HasSubstr("too few")));
    sweep.reference = photoOf(busyScene({64, 96}));
    EXPECT_THAT(refusal(sweep), ThrowsMessage<FileError>(HasSubstr("is 64x96 pixels")));
}

TEST(Sweep, APresetNamesOnlyTheSweptModules) {
    const Sweep sweep = busySweep({"nlmeans.strength=3,9", "nlmeans.patch=3,5"});
    const EditFile preset = parseEditFile(builtinModules(), presetText(cellPreset(sweep, 1)));
    ASSERT_EQ(preset.changes.size(), 1);
    EXPECT_EQ(applyEditFile(builtinModules(), *sweep.photo, sweep.edit, preset),
              with(unsweptRequest(sweep), "nlmeans", {{"strength", 9.0}, {"patch", 3.0}}).edit);
}

TEST(Sweep, DenoisingAKodakPicturePeaksAtTheNoisesSigma) {
    if (!realPhotos())
        GTEST_SKIP() << "no real photos";
    const auto clean = decodePhoto(*realPhotos() / "kodak/kodim19.png");
    Sweep sweep = sweepOver(withNoise(*clean, {.sigma = 25}), {"nlmeans.strength=15:35:5"});
    sweep.reference = clean;
    sweep.cellSize.reset();
    sweep.area = Rect{128, 300, 256, 256};
    std::vector<std::optional<Score>> scores;
    std::ranges::transform(cellsOf(sweep), std::back_inserter(scores), &SweepCell::score);
    EXPECT_EQ(bestScore(scores, Metric::Psnr), 2);
}

TEST(Sheet, EveryCharacterHasAGlyphOfItsOwnWithinItsWidth) {
    const Lettering lettering{.size = 14};
    std::set<std::vector<double>> shapes;
    for (char character = ' '; character <= '~'; ++character) {
        PixelBuffer pixels({40, 30}, rgb8);
        std::fill_n(pixels.row(0), 30 * pixels.stride(), std::byte());
        const std::string text(1, character);
        lettering.draw(pixels, 6, 22, text);
        const Picture ink(pixels);
        EXPECT_TRUE(shapes.insert(ink.values()).second) << text;
        const Picture after = ink.cut(Rect::between(6 + std::lround(lettering.width(text)), 0, 40, 30));
        EXPECT_EQ(std::ranges::max(after.values()), 0) << text;
    }
    EXPECT_EQ(lettering.width("é"), lettering.width("\n"));
    EXPECT_LE(lettering.width(lettering.elided("a very long name", 60)), 60);
}

} // namespace
} // namespace calotype::test
