// Y4M and raw files.

#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/io/decode.h"
#include "engine/video/clip_export.h"
#include "modules/builtin.h"
#include "tests/support/environment.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"
#include "tests/video/allocations.h"
#include "tests/video/frames.h"

#include <gmock/gmock.h>

#include <cctype>
#include <clocale>
#include <cstdlib>

namespace calotype::test {

namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string y4mOf(const std::string& tags, Size size, const YuvCoding& coding, int frames) {
    std::string clip = fmt::format("YUV4MPEG2 W{} H{} {}\n", size.width, size.height, tags);
    for (int frame = 0; frame < frames; ++frame)
        clip += (frame == 1 ? "FRAME Xnote\n" : "FRAME\n") + Codes::random(size, coding, frame).bytes();
    return clip;
}

class Clip : public testing::Test {
protected:
    std::string exported(const std::string& clip, const YuvOptions& yuv = {},
                         ExportOptions options = {.path = "out.y4m"}) {
        putFile(in, clip);
        ClipReader reader(in, yuv);
        options.path = folder.path() / options.path;
        options.overwrite = true;
        exportClip(renderer, reader, options, {[](const auto& photo) {
                       return neutralRequest(photo).edit;
                   }});
        return fileContents(options.path);
    }

    void expectStill(const std::string& bytes, const YuvOptions& yuv, const Codes& codes) {
        putFile(in, bytes);
        EXPECT_TRUE(colorsWithin(render(neutralRequest(decodePhoto(in, yuv))), codes.light(), 2e-5));
    }

    void expectRefused(const std::string& clip, const char* cause, const YuvOptions& yuv = {}) {
        EXPECT_THAT([&] { exported(clip, yuv); }, ThrowsMessage<FileError>(HasSubstr(cause)));
        EXPECT_FALSE(std::filesystem::exists(folder / "out.y4m"));
    }

    TemporaryFolder folder;
    std::filesystem::path in = folder / "in";
    Renderer renderer{builtinModules(), optionsFor(DeviceKind::Cpu)};
};

TEST_F(Clip, Y4mIsReadAsItsTagsSayAndComesBackByteForByte) {
    using enum Subsampling;
    const std::vector<std::pair<std::string, YuvCoding>> cases{
        {"F25:1", {.siting = ChromaSiting::Center}},
        {"F30000:1001 Ip A128:117 C420jpeg XYSCSS=420JPEG XCOLORRANGE=FULL",
         {.range = YuvRange::Full, .siting = ChromaSiting::Center}},
        {"C420mpeg2 XCOLORRANGE=LIMITED Xmine", {.siting = ChromaSiting::Left}},
        {"C420paldv", {.siting = ChromaSiting::TopLeft}},
        {"C420p10", {.depth = 10}},
        {"XYSCSS=422", {Yuv422}},
        {"C422p12", {Yuv422, 12}},
        {"C444", {Yuv444}},
        {"C444p16", {Yuv444, 16}}};
    for (const auto& [tags, coding] : cases) {
        SCOPED_TRACE(tags);
        for (const Size size : {Size{1, 1}, Size{6, 4}, Size{35, 11}}) {
            const std::string clip = y4mOf(tags, size, coding, 3);
            expectStill(clip, {}, Codes::random(size, coding, 0));
            EXPECT_TRUE(exported(clip) == clip);
        }
    }
}

TEST_F(Clip, TheMatrixGoesByTheSizeUnlessItIsGiven) {
    const Codes wide = Codes::random({1280, 2}, {.matrix = YuvMatrix::Bt709}, 0);
    expectStill(y4mOf("C420mpeg2", wide.size(), {}, 1), {}, wide);
    expectStill(y4mOf("C420mpeg2", wide.size(), {}, 1), {.matrix = YuvMatrix::Bt601},
                Codes::random(wide.size(), {}, 0));
}

TEST_F(Clip, TheHeaderFollowsANewSizeRangeAndSiting) {
    const std::string result = exported(y4mOf("F24:1 C420jpeg XYSCSS=420JPEG", {40, 20}, {}, 1),
                                        {.range = YuvRange::Full, .siting = ChromaSiting::Left},
                                        {.path = "out.y4m", .fitInside = Size{10, 10}});
    const std::string lines = "YUV4MPEG2 W10 H5 F24:1 C420mpeg2 XCOLORRANGE=FULL\nFRAME\n";
    EXPECT_THAT(result, testing::StartsWith(lines));
    EXPECT_EQ(result.size(), lines.size() + 50 + 15 + 15);
}

TEST_F(Clip, RawFormatsHaveTheirPlanesInOrder) {
    const Codes codes = Codes::random({3, 2}, {});
    const std::string planar = codes.bytes();
    const auto picked = [&](std::initializer_list<int> indices) {
        std::string bytes;
        for (const int index : indices)
            bytes += index < 0 ? '-' : planar[index];
        return bytes;
    };
    const auto raw = [](const char* name) {
        return RawYuv{YuvFormat::parse(name), {3, 2}};
    };
    for (const auto& [name, bytes] : {std::pair("I420", planar),
                                      {"yv12", picked({0, 1, 2, 3, 4, 5, 8, 9, 6, 7})},
                                      {"nv12", picked({0, 1, 2, 3, 4, 5, 6, 8, 7, 9})},
                                      {"nv21", picked({0, 1, 2, 3, 4, 5, 8, 6, 9, 7})}}) {
        SCOPED_TRACE(name);
        expectStill(bytes, {raw(name)}, codes);
        EXPECT_EQ(exported(bytes + bytes, {raw(name)}, {.path = "out.yuv"}), bytes + bytes);
        EXPECT_EQ(exported(bytes, {raw(name)}), "YUV4MPEG2 W3 H2 F25:1 Ip A1:1 C420mpeg2\nFRAME\n" + planar);
    }

    RawYuv padded = raw("i420");
    padded.rowStride = 6;
    const std::string frame = picked({0, 1, 2, -1, -1, -1, 3, 4, 5, -1, -1, -1, 6, 7, -1, 8, 9});
    EXPECT_EQ(exported(frame + "-" + frame, {padded}, {.path = "out.yuv"}), planar + planar);

    // Android's three buffers, one after the other: each ends with its last sample.
    RawYuv android = raw("i420");
    android.rowStride = 4;
    android.chromaPixelStride = 2;
    android.chromaOffsets = {7, 10};
    expectStill(picked({0, 1, 2, -1, 3, 4, 5, 6, 8, 7, 8, 7, 9}), {android}, codes);

    const Codes gbr = Codes::random({3, 2}, {Subsampling::Yuv444, 12, YuvMatrix::Gbr, YuvRange::Full});
    expectStill(gbr.bytes(), {raw("gbrp12le")}, gbr);
    EXPECT_EQ(exported(gbr.bytes(), {raw("gbrp12")}, {.path = "out.yuv"}), gbr.bytes());
    EXPECT_THROW(exported(gbr.bytes(), {raw("gbrp12")}), UsageError);
}

TEST_F(Clip, AShortFrameIsNamed) {
    const std::string clip = y4mOf("C420", {4, 4}, {}, 3);
    expectRefused(clip.substr(0, clip.size() - 1), "frame 3 is cut off: it has 23 of 24 bytes");
    expectRefused(clip.substr(0, clip.size() - 24), "frame 3 is cut off: it has 0 of 24 bytes");
    expectRefused(clip + "FRA", "frame 4 is cut off");
    expectRefused(clip + "junk\n", "frame 4 does not start with FRAME");
    expectRefused(std::string(30, 'a'), "frame 2 is cut off: it has 6 of 24", {RawYuv{.size = {4, 4}}});
}

TEST_F(Clip, ABadHeaderIsExplained) {
    expectRefused("", "is empty");
    expectRefused("RIFF\n", "is not Y4M");
    expectRefused("YUV4MPEG2 W2 H2", "header is cut off");
    expectRefused("YUV4MPEG2 W2 H2\r\n", "CR LF");
    expectRefused("YUV4MPEG2 W2 H2\n", "has no frames");
    expectRefused("YUV4MPEG2 W2\n", "no H tag");
    for (const std::string tag : {"W0", "W-2", "W2.5", "W", "W60000", "W99999999999", "Cmono", "C444alpha",
                                  "C420p17", "XCOLORRANGE=PC"})
        expectRefused("YUV4MPEG2 H2 W2 " + tag + "\n", ("says " + tag).c_str());
    expectRefused(y4mOf("C420", {4, 4}, {}, 1), "is Y4M", {RawYuv{.size = {4, 4}}});
}

// There, the lower case of I is not i.
TEST(Locale, ATurkishOneDoesNotChangeWhatTagsAndFormatsMean) {
    const TemporaryFolder locales;
    const std::string command =
        fmt::format("localedef -i tr_TR -f ISO-8859-9 '{}' 2>/dev/null", (locales / "tr_TR").string());
    if (std::system(command.c_str()) != 0) // NOLINT(concurrency-mt-unsafe): only this thread calls it
        GTEST_SKIP() << "the sources of locales are not installed";
    const ScopedVariable path("LOCPATH", locales.path().string());
    const std::unique_ptr<char, void (*)(char*)> turkish(
        std::setlocale(LC_CTYPE, "tr_TR"), // NOLINT(concurrency-mt-unsafe): other threads are idle
        [](char*) {
            std::setlocale(LC_CTYPE, "C"); // NOLINT(concurrency-mt-unsafe)
        });
    ASSERT_NE(std::tolower('I'), 'i');

    EXPECT_EQ(Y4mHeader::parse("YUV4MPEG2 W2 H2 XCOLORRANGE=LIMITED").coding.range, YuvRange::Limited);
    EXPECT_NO_THROW(YuvFormat::parse("I420"));
}

TEST_F(Clip, DoubtsAreNoticed) {
    putFile(in, y4mOf("It", {4, 4}, {}, 1));
    EXPECT_THAT(decodePhoto(in)->notices, testing::ElementsAre(HasSubstr("interlaced")));
    putFile(in, std::string(30, 'a'));
    EXPECT_THAT(decodePhoto(in, {RawYuv{.size = {4, 4}}})->notices,
                testing::ElementsAre(HasSubstr("no whole number of frames")));
}

TEST_F(Clip, FramesReuseTheirMemory) {
    constexpr Size size{320, 240};
    constexpr int frames = 8;
    std::string clip = y4mOf("C420jpeg", size, {}, 1);
    const std::string frame = clip.substr(clip.find("FRAME"));
    for (int count = 1; count < frames; ++count)
        clip += frame;
    putFile(in, clip);
    setThreadCount(1); // Each thread has a pool of its own, and may get its first tile at any frame.
    for (const DeviceKind device : bothDevices) {
        Renderer own(builtinModules(), optionsFor(device));
        ClipReader reader(in, {});
        std::optional<LargeAllocations> allocations;
        int done = 0;
        const auto rendered = [&](const Timing& timing) {
            EXPECT_EQ(timing.device, device);
            EXPECT_EQ(timing.uploads, device == DeviceKind::OpenCl ? 1 : 0);
            if (++done == 3)
                allocations.emplace(size.area() / 4);
        };
        exportClip(own, reader, {.path = folder / "out.y4m", .overwrite = true},
                   {[](const auto& photo) { return neutralRequest(photo).edit; }, rendered});
        ASSERT_EQ(done, frames);
        EXPECT_EQ(allocations->count(), 0) << nameOf(device);
        const PixelBuffer counted(size, rgb8);
        EXPECT_EQ(allocations->count(), 1);
    }
    setThreadCount(0);
}

} // namespace

} // namespace calotype::test
