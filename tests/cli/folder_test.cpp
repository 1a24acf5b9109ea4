
#include "tests/cli/program.h"
#include "tests/support/dng_writer.h"
#include "tests/support/vips.h"
#include "tests/support/xmp_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>

namespace calotype::test {
namespace {

/// With a card of seven raws, no two alike.
class Folders : public ProgramTest {
protected:
    Folders() {
        std::filesystem::create_directory(folder / "card é");
        for (int number = 1; number <= 7; ++number)
            writeDng(folder / fmt::format("card é/写真 {}.DNG", number), {.size = {90 + 2 * number, 64}});
    }

    std::map<std::string, std::string> contentsOf(const std::string& name) const {
        std::map<std::string, std::string> contents;
        std::error_code absent;
        for (const auto& file : std::filesystem::directory_iterator(folder / name, absent))
            if (!file.path().filename().native().starts_with('.'))
                contents[file.path().filename()] = fileContents(file);
        return contents;
    }
    nlohmann::json paramsOf(const std::string& photo, const std::string& module) const {
        const nlohmann::json edit = nlohmann::json::parse(succeed("edit --print " + photo));
        for (const nlohmann::json& each : edit["modules"])
            if (each["id"] == module)
                return each["params"];
        return {};
    }
    static std::string renderInto(const std::string& name) {
        return "render 'card é' --device cpu -o '" + name + "/{seq}-{name}.jpg'";
    }
};

TEST_F(Folders, ShardsUnderGnuParallelGiveExactlyTheFilesOfOneRun) {
    succeed(renderInto("one"));
    ASSERT_EQ(contentsOf("one").size(), 7);
    // Its own braces are changed, so that ours pass through. Without /sys, it would warn as it counts cores.
    succeed(renderInto("many") + " --shard %/3 ::: 1 2 3",
            fmt::format("HOME='{}' PARALLEL_LSCPU='CPU(s): 3' parallel --jobs 3 --quote -I %",
                        home.path().string()));
    EXPECT_TRUE(contentsOf("many") == contentsOf("one"));
}

TEST_F(Folders, ManyDecodersGiveTheFilesAndMessagesOfOne) {
    putFile(folder / "card é/写真 3b.DNG", "no picture");
    const auto one = run(renderInto("one") + " --threads 1");
    const auto many = run(renderInto("many") + " --threads 8");
    EXPECT_EQ(many.status, 1);
    EXPECT_NE(many.messages.find("写真 3b.DNG"), std::string::npos);
    EXPECT_EQ(many.messages, one.messages);
    ASSERT_EQ(contentsOf("one").size(), 7);
    EXPECT_TRUE(contentsOf("many") == contentsOf("one"));
}

TEST_F(Folders, KilledAtAnyMomentItLeavesWholeFilesAndResumes) {
    succeed(renderInto("one"));
    const auto whole = contentsOf("one");
    // Each run has a little longer than the last, until one gets through.
    int kills = 0;
    for (double seconds = 0.005;
         run(renderInto("out") + " --skip-existing", fmt::format("timeout -s KILL {}", seconds)).status != 0;
         seconds *= 1.1) {
        ASSERT_LT(++kills, 100);
        for (const auto& [name, bytes] : contentsOf("out"))
            ASSERT_TRUE(bytes == whole.at(name)) << name;
    }
    EXPECT_GT(kills, 0);
    EXPECT_TRUE(contentsOf("out") == whole);
}

TEST_F(Folders, AFullDiskLeavesNoFileOfAnyFormat) {
    for (const std::string type : {"jpg", "png", "tif", "webp", "avif", "jxl", "exr"})
        expectRefusal(1, "render a.dng --device cpu --quality 100 -o a." + type,
                      {"a." + type, "cannot be written"}, "trap '' XFSZ; ulimit -f 1;");
}

TEST_F(Folders, ExportsBesideThePhotosAreNoInputsOfTheNextRun) {
    succeed(renderInto("card é"));
    const Names before = files();
    succeed(renderInto("card é") + " --skip-existing");
    EXPECT_EQ(files(), before);
}

TEST_F(Folders, OneBadFileIsNamedAndKeepsItsNumber) {
    putFile(folder / "card é/写真 2.DNG", "");
    const Outcome outcome = run(renderInto("out"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(says(outcome.messages, {"写真 2.DNG", "is empty"}));
    EXPECT_EQ(contentsOf("out").size(), 6);
    EXPECT_TRUE(contentsOf("out").contains("0003-写真 3.jpg"));
}

TEST_F(Folders, TwoInputsNeverGetOneName) {
    writeDng(folder / "card é/a.dng");
    expectRefusal(2, "render -r . -o 'out/{name}.jpg' --overwrite", {"would both be written", "{seq}"});
}

TEST_F(Folders, MarksReachOtherProgramsAndExports) {
    succeed("mark a.dng --rating 4 --label green --keyword 'Ærø & <sea>' --creator 'Anna Atkins'");
    succeed("render a.dng -o a.jpg --device cpu");
    for (const char* name : {"a.xmp", "a.jpg"})
        EXPECT_EQ(outputOf(fmt::format("exiftool -s3 -Rating -Label -Subject -Creator '{}'",
                                       (folder / name).string())),
                  "4\nGreen\nÆrø & <sea>\nAnna Atkins\n");
    EXPECT_EQ(nlohmann::json::parse(succeed("info a.dng --json"))["rating"], 4);
}

TEST_F(Folders, SyncLeavesTheCropAndARelativeChangeBuildsOnEach) {
    succeed("edit a.dng --set tone.shadows=30 --set crop.angle=3");
    succeed("edit 'card é' --sync-from a.dng");
    succeed("edit 'card é' --set tone.shadows+=2,5");
    EXPECT_EQ(paramsOf("'card é/写真 7.DNG'", "tone")["shadows"], 32.5);
    EXPECT_EQ(paramsOf("'card é/写真 7.DNG'", "crop")["angle"], 0);
}

TEST_F(Folders, AVirtualCopyHasItsOwnEditAndExport) {
    succeed("mark a.dng --copyright Anna");
    EXPECT_EQ(succeed("edit a.dng --new-copy --set tone.shadows=30"), "2\n");
    EXPECT_TRUE(says(fileContents(folder / "a.dng.calotype.2.xmp"), {"Anna"}));
    EXPECT_EQ(paramsOf("a.dng", "tone")["shadows"], 0);
    EXPECT_EQ(paramsOf("a.dng --copy 2", "tone")["shadows"], 30);
    succeed("render . --device cpu -o 'out/{name}.jpg'");
    EXPECT_NE(contentsOf("out").at("a.jpg"), contentsOf("out").at("a-2.jpg"));
}

TEST_F(Folders, LightroomsXmpIsAnEditFileAndWhatIsLeftOutIsTold) {
    putFile(folder / "a.xmp", xmpText(R"(crs:Exposure2012="+1.00" crs:ShadowTint="7")"));
    for (const std::string way : {"--edit a.xmp", "--from-xmp"}) {
        EXPECT_TRUE(
            says(run("render a.dng --neutral -o b.pfm --overwrite " + way).messages, {"ShadowTint (7)"}));
        EXPECT_LT(difference(rendered("a.dng --neutral"), pictureIn("b.pfm"), 2), 1e-5);
    }
}

TEST_F(Folders, ARawThatCannotBeDecodedOffersItsJpeg) {
    succeed("render a.dng -o camera.jpg --size 48x32 --metadata none");
    constexpr int compression = 259;
    writeDng(folder / "new.dng", {.tags = {{compression, {DngTag::Short, {52546}}}}});
    putFile(folder / "new.dng",
            dngWithPreview(fileContents(folder / "new.dng"), fileContents(folder / "camera.jpg"), {48, 32}));
    expectRefusal(1, "render new.dng -o out.png", {"new.dng", "--embedded-jpeg", "48x32"});
    EXPECT_TRUE(says(run("render new.dng -o out.png --embedded-jpeg").messages, {"not its sensor data"}));
    EXPECT_EQ(difference(pictureIn("camera.jpg"), pictureIn("out.png")), 0);
}

TEST_F(Folders, APictureWithoutTagsIsNeverReplacedAsAnEarlierOutput) {
    succeed("render a.dng -o 'card é/0001.jpg' --metadata none --size 9x9");
    const std::string scan = fileContents(folder / "card é/0001.jpg");
    for (const std::string metadata : {"all", "none"}) {
        EXPECT_EQ(run("render 'card é' -o 'card é/{seq}.jpg' --device cpu --overwrite --metadata " + metadata)
                      .status,
                  1);
        EXPECT_TRUE(fileContents(folder / "card é/0001.jpg") == scan);
    }
}

TEST_F(Folders, ExportsWithoutTagsResumeToo) {
    const std::string command =
        "render -r . -o 'out/{name}.jpg' --device cpu --metadata none --skip-existing";
    succeed(command);
    const Names before = files();
    EXPECT_EQ(run(command).status, 0);
    EXPECT_EQ(files(), before);
}

} // namespace
} // namespace calotype::test
