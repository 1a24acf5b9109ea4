#include "tests/cli/program.h"
#include "tests/support/dng_writer.h"

#include <algorithm>

namespace calotype::test {
namespace {

using EditCommand = ProgramTest;

TEST_F(EditCommand, AddsOneStepToEachSidecarAndLeavesThePhotosAlone) {
    writeDng(folder / "b.dng");
    const std::string original = fileContents(folder / "a.dng");
    succeed("edit a.dng b.dng --set exposure.ev=0.7 --set tone_map.contrast=2.25");
    for (const std::string photo : {"a.dng", "b.dng"}) {
        EXPECT_TRUE(says(succeed("edit --print " + photo), {"\"ev\": 0.7", "\"contrast\": 2.25"}));
        EXPECT_EQ(std::ranges::count(succeed("edit --history " + photo), '\n'), 2);
    }
    EXPECT_TRUE(fileContents(folder / "a.dng") == original);
}

TEST_F(EditCommand, PickSetsAModuleFromThePictureAsRenderDoes) {
    const PixelBuffer plain = rendered("a.dng", "plain.pfm");
    const PixelBuffer picked = rendered("a.dng --pick log_profile --pick nlmeans", "picked.pfm");
    EXPECT_GT(difference(plain, picked), 0.01);
    succeed("edit a.dng --pick log_profile --pick nlmeans");
    EXPECT_EQ(std::ranges::count(succeed("edit --history a.dng"), '\n'), 2);
    EXPECT_EQ(difference(rendered("a.dng"), picked), 0);
    expectRefusal(2, "edit a.dng --pick exposure", {"exposure", "log_profile, nlmeans"});
    expectRefusal(1, "edit a.dng --set 'crop.box=[0,0,0.1,0.1]' --pick nlmeans", {"a.dng", "too small"});
}

TEST_F(EditCommand, AutoIsOneStepThatRenderAgreesWithAndSettingsOverride) {
    const PixelBuffer automatic = rendered("a.dng --auto", "auto.pfm");
    EXPECT_GT(difference(rendered("a.dng", "plain.pfm"), automatic), 0.01);
    succeed("edit a.dng --auto");
    const std::string history = succeed("edit --history a.dng");
    EXPECT_EQ(std::ranges::count(history, '\n'), 2);
    EXPECT_TRUE(says(history, {"Auto"}));
    EXPECT_EQ(difference(rendered("a.dng"), automatic), 0);
    EXPECT_TRUE(says(run("edit a.dng --auto").messages, {"changes nothing"}));
    EXPECT_TRUE(says(succeed("edit a.dng --set exposure.ev=-3.25 --auto --print"), {"\"ev\": -3.25"}));
}

TEST_F(EditCommand, TellsOfAValueThatIsNotUsedAsGiven) {
    for (const std::string command : {"render a.dng -o a.png", "edit a.dng"})
        EXPECT_TRUE(
            says(run(command + " --set nlmeans.patch=4").messages, {"a.dng", "4 is rounded up to 5"}));
}

TEST_F(EditCommand, LookingWritesNothing) {
    for (const char* command : {"edit a.dng --print", "edit a.dng --history", "info a.dng"})
        EXPECT_NE(succeed(command), "");
    EXPECT_TRUE(says(run("edit a.dng --set curves.enabled=false").messages, {"changes nothing"}));
    expectRefusal(1, "edit a.dng --undo", {"a.dng", "nothing to undo"});
    EXPECT_EQ(files(), Names{"a.dng"});
}

TEST_F(EditCommand, UndoRedoAndStepReachEveryStep) {
    const std::string first = succeed("edit a.dng --set exposure.ev=1 --print");
    const std::string second = succeed("edit a.dng --set exposure.ev=2 --print");
    const std::string history = succeed("edit a.dng --history");
    const std::string secondId = history.substr(history.find("* ") + 2, 16);
    ASSERT_NE(first, second);

    EXPECT_EQ(succeed("edit a.dng --undo --print"), first);
    EXPECT_EQ(succeed("edit a.dng --redo --print"), second);
    succeed("edit a.dng --undo");
    EXPECT_TRUE(
        says(succeed("edit a.dng --set exposure.ev=3 --history"), {"+2.00 EV\n", "+3.00 EV  (after "}));
    EXPECT_EQ(succeed("edit a.dng --print --step " + secondId), second);
    expectRefusal(1, "edit a.dng --step 123", {"no step 123"});
}

TEST_F(EditCommand, APrintedEditMovesToAnotherPhoto) {
    writeDng(folder / "b.dng");
    succeed("edit a.dng --set 'curves.rgb=[[0,0],[0.4,0.6],[1,1]]' --set crop.turn=90 --print >look.json");
    succeed("edit b.dng --edit look.json");
    const PixelBuffer expected = rendered("a.dng");
    EXPECT_EQ(expected.size(), (Size{64, 96}));
    EXPECT_EQ(difference(expected, rendered("b.dng")), 0);
}

TEST_F(EditCommand, ASettingReachesADuplicateByItsName) {
    putFile(folder / "two.json", R"({"modules": [{"id": "exposure", "name": "sky", "params": {"ev": 1}}]})");
    const PixelBuffer plain = rendered("a.dng --neutral");
    EXPECT_LE(
        difference(plain, rendered("a.dng --neutral --edit two.json --set sky.ev=2 --set exposure.ev=1"), 8),
        1e-5);
    succeed("edit a.dng --edit two.json");
    EXPECT_TRUE(says(succeed("edit a.dng --set sky.ev=-2.5 --history"), {"Exposure (sky) -2.50 EV"}));
}

TEST_F(EditCommand, AnUnknownModuleIsMentionedAndKept) {
    const std::string future =
        R"({"id": "not_invented_yet", "enabled": true, "version": 3, "params": {"a": [1]}})";
    putFile(folder / "a.dng.calotype.json", R"({"format": 1, "modules": [)" + future + "]}");
    for (const char* command :
         {"edit a.dng --set exposure.ev=1", "edit a.dng --history", "render a.dng -o out.jpg"}) {
        const Outcome outcome = run(command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_TRUE(says(outcome.messages, {"a.dng", "not_invented_yet", "no effect"})) << command;
    }
    EXPECT_TRUE(says(run("edit a.dng --print").output, {future, "\"ev\": 1"}));
}

} // namespace
} // namespace calotype::test
