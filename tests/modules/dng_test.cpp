// From files that are written as the DNG specification says, to pixels.

#include "engine/color/illuminant.h"
#include "engine/color/standard_space.h"
#include "engine/core/error.h"
#include "engine/document/asset_problems.h"
#include "engine/io/bytes.h"
#include "engine/io/decode.h"
#include "tests/modules/helpers.h"
#include "tests/support/dng_writer.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>

namespace calotype::test {
namespace {

enum DngTestTag {
    DefaultCropOrigin = 50719,
    DefaultCropSize = 50720,
    ColorMatrix1 = 50721,
    ColorMatrix2 = 50722,
    AsShotNeutral = 50728,
    BaselineExposure = 50730,
    Illuminant1 = 50778,
    Illuminant2 = 50779,
    HueSatMapDims = 50937,
    HueSatMapData1 = 50938,
    ForwardMatrix1 = 50964,
    LookTableDims = 50981,
    LookTableData = 50982,
    OpcodeList2 = 51009,
    DefaultUserCrop = 51125,
};

/// It differs between the sites of a 2x2. Places are fractions of the active area.
double lensShading(int site, double across, double down) {
    return 1 + (0.4 + 0.2 * site) * std::abs(2 * across - 1) + 0.3 * down;
}

/// One opcode for each site, of 3x2 points.
DngTag shadingOpcodes(Size size, int pitch = 2) {
    std::string list = bigEndian(4, 4);
    for (int site = 0; site < 4; ++site) {
        std::string body;
        for (const int whole : {site / 2, site % 2, size.height, size.width, 0, 1, pitch, pitch, 2, 3})
            body += bigEndian(whole, 4);
        for (const double number : {1.0, 0.5, 0.0, 0.0})
            body += bigEndian(std::bit_cast<std::uint64_t>(number), 8);
        body += bigEndian(1, 4);
        for (const double down : {0.0, 1.0})
            for (const double across : {0.0, 0.5, 1.0})
                body += bigEndian(
                    std::bit_cast<std::uint32_t>(static_cast<float>(lensShading(site, across, down))), 4);
        list +=
            bigEndian(9, 4) + bigEndian(0x01030000, 4) + bigEndian(0, 4) + bigEndian(body.size(), 4) + body;
    }
    return {DngTag::Undefined, {list.begin(), list.end()}};
}

/// Of six hues and two saturations. It turns every hue by `degrees`.
DngTag hueTurningTable(double degrees) {
    DngTag table{DngTag::Float, {}};
    for (int i = 0; i < 12; ++i)
        table.values.insert(table.values.end(), {degrees, 1, 1});
    return table;
}

RenderRequest storedAtVersion1(RenderRequest request, std::string_view id) {
    request.edit.find(id)->version = 1;
    return request;
}

class Dng : public testing::Test {
protected:
    RenderRequest flat(const DngSpec& spec, const Vector3& color) {
        writeDng(folder / "a.dng", spec, [&](int, int) { return color; });
        return neutralRequest(decodePhoto(folder / "a.dng"));
    }

    /// A grey wall through the lens, with margins and a crop that put the sites out of phase.
    RenderRequest shadedWall(double light) {
        DngSpec spec{.margin = {3, 5},
                     .tags = {{DefaultCropOrigin, {DngTag::Long, {3, 1}}},
                              {DefaultCropSize, {DngTag::Long, {90, 61}}}}};
        spec.tags[OpcodeList2] = shadingOpcodes(spec.size);
        writeDngCounts(folder / "a.dng", spec, [&](int x, int y, int color) {
            const double shading = lensShading(y % 2 * 2 + x % 2, (x + 0.5) / 96, (y + 0.5) / 64);
            return std::min(
                512 + static_cast<int>(std::lround(light * spec.neutral()[color] / shading * 15871)),
                spec.white);
        });
        return neutralRequest(decodePhoto(folder / "a.dng"));
    }

    static Vector3 colorOf(const RenderRequest& request) { return render(request).rgb(20, 20); }

    /// In ProPhoto, where the tables work, a turn of 120 degrees makes red green and green blue.
    static Vector3 turnedByAThird(const Vector3& srgb) {
        const Matrix3 proPhoto = findStandardSpace("prophoto")->pcsFromLinear().inverse() *
                                 findStandardSpace("srgb")->pcsFromLinear();
        return proPhoto.inverse() * Matrix3::fromRows({0, 0, 1}, {1, 0, 0}, {0, 1, 0}) * proPhoto * srgb;
    }

    static constexpr Vector3 brick{0.4, 0.2, 0.1};
    TemporaryFolder folder;
};

TEST_F(Dng, GainMapsMakeAShadedWallEven) {
    RenderRequest request = shadedWall(0.5);
    EXPECT_TRUE(equalWithin(render(request), flatScene({0.5, 0.5, 0.5}, {90, 61}), 1e-3));
    EXPECT_LT(render(storedAtVersion1(request, "raw_levels"))(0, 60, 1), 0.3);
    request.purpose = Purpose::Draft;
    request.fitInside = Size{45, 45};
    EXPECT_TRUE(isNear(render(request).rgb(2, 27), {0.5, 0.5, 0.5}, 0.01));
}

TEST_F(Dng, BlownCornersStayNeutralUnderAGainMap) {
    const RenderRequest blown = shadedWall(20);
    EXPECT_TRUE(equalWithin(render(blown), flatScene({1, 1, 1}, {90, 61}), 1e-4));
    const Vector3 corner = render(with(blown, "highlights", {{"method", std::string("rebuild")}})).rgb(4, 56);
    EXPECT_LT(std::ranges::max(corner) / std::ranges::min(corner), 1.03);
}

TEST_F(Dng, OpensWithoutADamagedGainMapOrProfileAndSaysSo) {
    DngTag cutOff = shadingOpcodes({96, 64});
    cutOff.values.resize(150);
    for (const auto& [tag, value, words] : {std::tuple(OpcodeList2, cutOff, "gain map"),
                                            {OpcodeList2, shadingOpcodes({96, 64}, 0), "gain map"},
                                            {OpcodeList2, shadingOpcodes({40, 64}), "gain map"},
                                            {HueSatMapData1, hueTurningTable(30), "colour profile"}}) {
        const RenderRequest request = flat({.tags = {{tag, value}}}, brick);
        EXPECT_THAT(request.photo->notices, testing::ElementsAre(testing::HasSubstr(words)));
        EXPECT_TRUE(isNear(colorOf(request), brick, 1e-3));
    }
}

TEST_F(Dng, OpensWithTheCamerasFramingAndKeepsAllPixels) {
    const DngSpec spec{.orientation = 6,
                       .tags = {{DefaultCropOrigin, {DngTag::Long, {0, 4}}},
                                {DefaultCropSize, {DngTag::Long, {96, 48}}},
                                {DefaultUserCrop, {DngTag::Rational, {0, 0.25, 1, 1}}}}};
    writeDng(folder / "a.dng", spec);
    RenderRequest request = neutralRequest(decodePhoto(folder / "a.dng"));
    const Picture all = render(request);
    ASSERT_EQ(all.size(), (Size{64, 96}));
    *request.edit.find("crop") = *defaultEdit(builtinModules(), *request.photo).find("crop");
    EXPECT_TRUE(equalWithin(render(request), all.cut({12, 24, 48, 72}), 1e-6));
}

TEST_F(Dng, BaselineExposureIsPartOfTheLookAndNotOfDecoding) {
    const auto openingEv = [](const RenderRequest& request) {
        return defaultEdit(builtinModules(), *request.photo).find("exposure")->values.number("ev");
    };
    const RenderRequest lifted = flat({.tags = {{BaselineExposure, {DngTag::SignedRational, {1.5}}}}}, brick);
    EXPECT_TRUE(isNear(colorOf(lifted), brick, 1e-3));
    EXPECT_NEAR(openingEv(lifted) - openingEv(flat({}, brick)), 1.5, 1e-6);
}

TEST_F(Dng, BlendsTwoMatricesByTheLight) {
    const Matrix3 daylight = DngSpec().cameraFromXyz;
    const Matrix3 drift = Matrix3::fromRows({0.15, -0.1, 0.02}, {0.06, -0.08, 0.05}, {0.05, -0.07, 0.1});
    const auto cameraAt = [&](double kelvin) {
        Matrix3 matrix = daylight;
        for (int i = 0; i < 9; ++i)
            matrix.rows[i / 3][i % 3] +=
                drift.rows[i / 3][i % 3] * (1 / kelvin - 1.0 / 6504) / (1.0 / 2856 - 1.0 / 6504);
        return matrix;
    };
    for (const double kelvin : {2856.0, 4000.0}) {
        // The light is part of the camera, as far as the writer knows.
        const RenderRequest request =
            flat({.cameraFromXyz = cameraAt(kelvin) * adaptation(d65, Illuminant{kelvin, 0}.chromaticity()),
                  .tags = {{ColorMatrix1, DngTag::matrix(cameraAt(2856))},
                           {Illuminant1, {DngTag::Short, {17}}},
                           {ColorMatrix2, DngTag::matrix(daylight)},
                           {Illuminant2, {DngTag::Short, {21}}}}},
                 brick);
        EXPECT_TRUE(isNear(colorOf(request), brick, 1e-3)) << kelvin;
        EXPECT_FALSE(isNear(colorOf(storedAtVersion1(request, "camera_color")), brick, 2e-3)) << kelvin;
    }
}

TEST_F(Dng, AForwardMatrixGivesTheColours) {
    DngSpec spec;
    const Matrix3 balancedFromSrgb = spec.cameraFromXyz * srgbPrimaries.xyzFromRgb();
    const Matrix3 srgbFromBalanced =
        balancedFromSrgb.inverse() * Matrix3::diagonal(balancedFromSrgb * Vector3{1, 1, 1});
    const Matrix3 paler = Matrix3::fromRows({0.8, 0.1, 0.1}, {0.1, 0.8, 0.1}, {0.1, 0.1, 0.8});
    spec.tags[ForwardMatrix1] =
        DngTag::matrix(findStandardSpace("srgb")->pcsFromLinear() * paler * srgbFromBalanced);
    EXPECT_TRUE(isNear(colorOf(flat(spec, brick)), paler * brick, 1e-3));
}

TEST_F(Dng, TablesTurnHuesAndLeaveGrey) {
    const DngTag dims{DngTag::Long, {6, 2, 1}};
    const DngSpec corrected{.tags = {{HueSatMapDims, dims}, {HueSatMapData1, hueTurningTable(120)}}};
    EXPECT_TRUE(isNear(colorOf(flat(corrected, brick)), turnedByAThird(brick), 1e-3));
    EXPECT_TRUE(isNear(colorOf(flat(corrected, {0.3, 0.3, 0.3})), {0.3, 0.3, 0.3}, 1e-3));

    const RenderRequest styled =
        flat({.tags = {{LookTableDims, dims}, {LookTableData, hueTurningTable(120)}}}, brick);
    EXPECT_TRUE(isNear(colorOf(styled), brick, 1e-3));
    EXPECT_TRUE(
        isNear(colorOf(with(styled, "camera_color", {{"look_table", true}})), turnedByAThird(brick), 1e-3));
}

TEST_F(Dng, TakesAProfileFromADcpFile) {
    writeDcp(folder / "a.dcp", {{ColorMatrix1, DngTag::matrix(DngSpec().cameraFromXyz)},
                                {HueSatMapDims, {DngTag::Long, {6, 2, 1}}},
                                {HueSatMapData1, hueTurningTable(120)}});
    const RenderRequest request = with(flat({}, brick), "camera_color", {{"profile", std::string("a.dcp")}});
    EXPECT_TRUE(isNear(colorOf(request), turnedByAThird(brick), 1e-3));
    EXPECT_TRUE(isNear(colorOf(storedAtVersion1(request, "camera_color")), turnedByAThird(brick), 1e-3));
}

TEST_F(Dng, ABadDcpFailsAnExportAndIsMarkedInAPreview) {
    writeDcp(folder / "empty.dcp", {});
    writeDcp(folder / "cut.dcp", {{ColorMatrix1, DngTag::matrix(DngSpec().cameraFromXyz)}});
    std::filesystem::resize_file(folder / "cut.dcp", 60);
    for (const auto& [name, cause] : {std::pair("gone.dcp", "gone.dcp"),
                                      {"a.dng", "is not a DCP"},
                                      {"empty.dcp", "no colour matrix"},
                                      {"cut.dcp", "cut off"}}) {
        RenderRequest request = with(flat({}, brick), "camera_color", {{"profile", std::string(name)}});
        EXPECT_THAT([&] { render(request); }, testing::ThrowsMessage<FileError>(testing::HasSubstr(cause)));
        EXPECT_EQ(assetProblems(builtinModules(), *request.photo, request.edit).size(), 1U) << name;
        request.purpose = Purpose::Preview;
        EXPECT_TRUE(isNear(colorOf(request), brick, 1e-3)) << name;
    }
}

TEST_F(Dng, OtherPicturesDoNotMissADcp) {
    const RenderRequest request = with(neutralRequest(photoOf(flatScene(brick))), "camera_color",
                                       {{"profile", std::string("gone.dcp")}});
    EXPECT_TRUE(isNear(render(request).rgb(0, 0), brick, 1e-5));
    EXPECT_TRUE(assetProblems(builtinModules(), *request.photo, request.edit).empty());
}

} // namespace
} // namespace calotype::test
