#include "tests/cli/program.h"

#include <fmt/core.h>

namespace calotype::test {

namespace {

const std::string clipHeader = "YUV4MPEG2 W4 H2 F30:1 C420mpeg2 XCOLORRANGE=FULL\n";

std::string greyFrame(int code) {
    return "FRAME\n" + std::string(8, static_cast<char>(code)) + std::string(4, '\x80');
}

class Clips : public ProgramTest {
protected:
    Clips() { putFile(folder / "a.y4m", clip); }

    const std::string clip = clipHeader + greyFrame(100) + greyFrame(50);
};

TEST_F(Clips, PassThroughAPipeUnchanged) {
    EXPECT_EQ(succeed("render - -o - --device cpu", "cat a.y4m |"), clip);
    EXPECT_EQ(files(), (Names{"a.dng", "a.y4m"}));
}

TEST_F(Clips, TakeTheLookOfASidecar) {
    const std::string brighter = clipHeader + greyFrame(138) + greyFrame(71);
    succeed("edit a.y4m --set exposure.ev=1");
    EXPECT_EQ(succeed("render - -o - --device cpu --edit a.y4m.calotype.json <a.y4m"), brighter);
    succeed("render a.y4m -o 'out/{name}.y4m' --device cpu");
    EXPECT_EQ(fileContents(folder / "out/a.y4m"), brighter);
}

TEST_F(Clips, GiveTheirFirstFrameAsAStill) {
    EXPECT_EQ(rendered("a.y4m", "a.png").row<std::uint8_t>(1)[11], 100);
    putFile(folder / "a.nv21", "QQ..QQ..\xf0\x5a");
    const PixelBuffer red = rendered("a.nv21 --yuv nv21:2x2 --yuv-row-stride 4 --yuv-matrix bt601", "b.png");
    EXPECT_EQ(std::vector(red.row<std::uint8_t>(1), red.row<std::uint8_t>(1) + 3),
              (std::vector<std::uint8_t>{254, 0, 0}));
}

TEST_F(Clips, AShortFrameEndsThePipeAfterTheWholeOnes) {
    putFile(folder / "a.y4m", clip + "FRAME\nabc");
    const Outcome outcome = run("render - -o - --device cpu <a.y4m");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(says(outcome.messages, {"standard input", "frame 3", "3 of 12 bytes"}));
    EXPECT_EQ(outcome.output, clip);
    expectRefusal(1, "render a.y4m -o b.y4m --device cpu", {"a.y4m", "frame 3"});
}

TEST_F(Clips, AClosedPipeEndsAnEndlessClipQuietly) {
    EXPECT_EQ(
        succeed("render /dev/zero --yuv i420:64x64 -o - --device cpu; echo $? >status; } | head -c 9", "{"),
        "YUV4MPEG2");
    EXPECT_EQ(fileContents(folder / "status"), "0\n");
}

TEST_F(Clips, WrongUsageIsRefused) {
    putFile(folder / "a.yuv", std::string(12, 'a'));
    expectRefusal(1, "render a.yuv -o b.png", {"a.yuv", "format and size"});
    expectRefusal(1, "render a.dng -o b.y4m", {"a.dng", "is not Y4M"});
    expectRefusal(1, "render - -o a.y4m --overwrite <a.y4m", {"never overwritten"});
    expectRefusal(2, "render a.y4m -o - --depth 16", {"keeps its depth"});
    expectRefusal(2, "render a.y4m -o - --watermark Anna", {"no watermark"});
    expectRefusal(2, "render a.y4m -o - --yuv-range tv", {"limited, full"});
    expectRefusal(2, "render a.y4m -o - --yuv-row-stride 8", {"requires --yuv"});
    for (const auto& [options, cause] : {std::pair("nv12", "FORMAT:WxH"),
                                         {"yuyv:4x2", "nv21"},
                                         {"i420:60000x60000", "32768"},
                                         {"i420:4x2 --yuv-row-stride 3", "row stride must be from 4"},
                                         {"nv12:4x2 --yuv-chroma-pixel-stride 1", "interleaved chroma"},
                                         {"i420:4x2 --yuv-chroma-offsets 8", "two offsets"}})
        expectRefusal(2, fmt::format("render a.yuv -o b.png --yuv {}", options), {cause});
}

} // namespace

} // namespace calotype::test
