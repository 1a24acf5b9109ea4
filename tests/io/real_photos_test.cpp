#include "tests/io/fixture.h"
#include "tests/io/foreign_files.h"

#include <libraw/libraw_version.h>

#include <algorithm>

namespace calotype::test {
namespace {

class RealPhotos : public FilesTest {
protected:
    void SetUp() override {
        if (!realPhotos())
            GTEST_SKIP()
                << "The collection of real photos is absent; set CALOTYPE_TEST_PHOTOS to its folder.";
    }

    static std::shared_ptr<const Photo> open(const std::string& name) {
        return decodePhoto(*realPhotos() / name);
    }
    static std::filesystem::directory_iterator filesIn(const char* name) {
        return std::filesystem::directory_iterator(*realPhotos() / name);
    }
};

TEST_F(RealPhotos, RawsHaveTheirLevelsAndWhiteBalance) {
    struct Known {
        std::string name;
        Size size;
        int orientation;
        double black;
        double white;
        Vector3 multipliers;
    };
    // One value differs between LibRaw 0.20 and 0.22.
    constexpr bool newer = LIBRAW_VERSION >= LIBRAW_MAKE_VERSION(0, 21, 0);
    for (const Known& known :
         {Known{"canon_550d_magiclantern.dng", {1734, 1156}, 1, 2056, 15000, {2.477, 1, 1.694}},
          {"canon_6d_linear_lossy.dng", {1224, 816}, 1, 0, 65535, {1, 1.003, 1.004}},
          {"canon_eos30d.cr2", {3504, 2336}, 1, 128, 4095, {2.174, 1, 1.450}},
          {"canon_s40_blown.crw", {2272, 1704}, 1, 32, 1023, {2.285, 1, 1.126}},
          {"gopro_hero6_12mp.dng", {4000, 3000}, 2, 0, 16383, {1.914, 1, 1.75}},
          {"panasonic_lx7.rw2", {1368, 1368}, 1, 142, newer ? 4079 : 4095, {1.845, 1, 1.981}}}) {
        SCOPED_TRACE(known.name);
        const auto photo = open("raw/" + known.name);
        ASSERT_TRUE(photo->isRaw());
        EXPECT_EQ(photo->pixels.size(), known.size);
        EXPECT_EQ(photo->orientation, known.orientation);
        EXPECT_NEAR(photo->sensor->black[0], known.black, 1);
        EXPECT_EQ(photo->sensor->white[1], known.white);
        EXPECT_LT(largestDifference(photo->sensor->multipliers, known.multipliers), 1e-3);
        EXPECT_TRUE(photo->notices.empty());
    }
}

TEST_F(RealPhotos, NikonD2hClipsBelowItsLargestCount) {
    // Its highlights pile up between 3830 and 3923, while the format holds 4095.
    const auto photo = open("raw/nikon_d2h.nef");
    EXPECT_EQ(photo->sensor->mosaic->colors, (std::vector<std::uint8_t>{1, 2, 0, 1}));
    EXPECT_GT(std::ranges::min(photo->sensor->white), 3750);
    EXPECT_LT(std::ranges::max(photo->sensor->white), 3880);
}

TEST_F(RealPhotos, InfoComesFromMakerNotesAndIsNotMadeUp) {
    EXPECT_EQ(open("raw/canon_eos30d.cr2")->info.lens, "EF-S18-55mm f/3.5-5.6");
    EXPECT_NEAR(open("raw/canon_s40_blown.crw")->info.focalLengthMm, 7.1, 0.1);
    const PhotoInfo unrecorded = open("raw/canon_550d_magiclantern.dng")->info;
    EXPECT_EQ(unrecorded.fNumber, 0);
    EXPECT_EQ(unrecorded.exposureSeconds, 0);
}

TEST_F(RealPhotos, CutOffRawsAreRefused) {
    for (const auto& file : filesIn("raw")) {
        const std::string bytes = fileContents(file);
        const auto path = folder.path() / file.path().filename();
        // Past 83%, the lossy DNG holds only previews.
        for (const std::size_t percent : {1, 50, 80}) {
            putFile(path, std::string_view(bytes).substr(0, bytes.size() * percent / 100));
            EXPECT_TRUE(isRefused(path, "cut off")) << percent << "%";
        }
    }
}

TEST_F(RealPhotos, ExportsOfRawsKeepTheCameraAndExposure) {
    for (const auto& file : filesIn("raw")) {
        const auto source = decodePhoto(file);
        for (const char* name : {"a.jpg", "a.tif"}) {
            SCOPED_TRACE(file.path().string() + " as " + name);
            EXPECT_TRUE(
                writePicture(folder / name, smoothPicture({64, 48}), {.source = source, .overwrite = true})
                    .empty());
            const auto exported = decodePhoto(folder / name);
            EXPECT_FALSE(exported->isRaw());
            EXPECT_EQ(exported->orientation, 1);
            EXPECT_EQ(exported->info.camera, source->info.camera);
            EXPECT_EQ(exported->info.lens, source->info.lens);
            EXPECT_EQ(exported->info.iso, source->info.iso);
            EXPECT_EQ(exported->info.takenAt, source->info.takenAt);
        }
    }
}

TEST_F(RealPhotos, JpegsAreInTheirOwnSpace) {
    const std::map<std::string, std::string> notSrgb{{"iphone13pro_p3.jpg", "display-p3"},
                                                     {"sony_a55_adobergb.jpg", "adobe-rgb"}};
    for (const auto& file : filesIn("jpeg")) {
        const std::string name = file.path().filename();
        if (name == "cmyk_no_icc.jpg") {
            EXPECT_TRUE(hasNotice(decodePhoto(file)->notices, "CMYK"));
            continue;
        }
        const auto photo = decodePhoto(file);
        const auto space = outputSpace(notSrgb.contains(name) ? notSrgb.at(name) : "srgb");
        EXPECT_LT(largestDifference(space->linearFromWorking * photo->space.workingFromLinear, Matrix3{}),
                  1e-9)
            << name;
        EXPECT_TRUE(photo->notices.empty()) << name;
    }
}

TEST_F(RealPhotos, OrientationsAndThePngSuite) {
    for (int orientation = 1; orientation <= 8; ++orientation)
        EXPECT_EQ(open("orientation/landscape_" + std::to_string(orientation) + ".jpg")->orientation,
                  orientation);
    for (const auto& file : filesIn("png")) {
        // Each interlaced picture has a plain twin.
        std::string twin = file.path().filename();
        if (twin.starts_with("basi"))
            twin[3] = 'n';
        EXPECT_EQ(largestDifference(decodePhoto(file)->pixels, open("png/" + twin)->pixels), 0) << file;
    }
}

TEST_F(RealPhotos, PublishedProfilesMatchTheNamedSpaces) {
    const Vector3 color{0.4, 0.3, 0.1};
    const auto published = [&](const std::string& file) {
        return codesIn(*outputSpace(*realPhotos() / "icc" / file), color);
    };
    for (const auto& [file, name] : Tags{{"sRGB-v4.icc", "srgb"},
                                         {"AdobeCompat-v2.icc", "adobe-rgb"},
                                         {"DisplayP3-v4.icc", "display-p3"},
                                         {"ProPhoto-v4.icc", "prophoto"}})
        EXPECT_LT(largestDifference(published(file), codesIn(*outputSpace(name), color)), 0.1 / 255) << file;
    const Vector3 swapped = published("SwappedRedAndGreen.icc");
    EXPECT_LT(
        largestDifference(Vector3{swapped[1], swapped[0], swapped[2]}, codesIn(*outputSpace("srgb"), color)),
        1.0 / 255);
}

} // namespace
} // namespace calotype::test
