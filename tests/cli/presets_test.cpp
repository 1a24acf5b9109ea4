#include "tests/cli/program.h"

namespace calotype::test {
namespace {

class PresetCommands : public ProgramTest {
protected:
    void putPreset(const std::string& name, std::string_view text) const {
        std::filesystem::create_directories(home / "calotype/presets");
        putFile(home / ("calotype/presets/" + name + ".json"), text);
    }
};

TEST_F(PresetCommands, ListsThemAndAppliesOneByName) {
    putPreset("Two up", R"({"modules": [{"id": "exposure", "params": {"ev": 2}}]})");
    EXPECT_TRUE(says(succeed("presets"), {"Two up", "exposure", "Golden hour"}));
    EXPECT_TRUE(says(succeed("presets --json"), {R"("name": "Two up")", "Two up.json", R"("file": null)"}));
    EXPECT_EQ(
        difference(rendered("a.dng --set exposure.ev=2", "set.pfm"), rendered("a.dng --preset 'two up'")), 0);

    const PixelBuffer golden = rendered("a.dng --preset 'Golden hour'", "golden.pfm");
    EXPECT_GT(difference(rendered("a.dng", "plain.pfm"), golden), 0.01);
    succeed("edit a.dng --preset 'golden hour'");
    EXPECT_TRUE(says(succeed("edit --history a.dng"), {"Preset: Golden hour"}));
    EXPECT_EQ(difference(rendered("a.dng", "edited.pfm"), golden), 0);
}

TEST_F(PresetCommands, RefusesAnUnknownOrDamagedOneAndStillListsTheOthers) {
    putPreset("Torn", R"({"modules": [)");
    expectRefusal(2, "edit a.dng --preset Nope", {"Nope", "Golden hour"});
    expectRefusal(1, "render a.dng -o a.png --preset Torn", {"Torn.json", "not valid JSON"});
    const Outcome listing = run("presets");
    EXPECT_EQ(listing.status, 1);
    EXPECT_TRUE(says(listing.messages, {"Torn.json"}));
    EXPECT_TRUE(says(listing.output, {"Golden hour"}));
    succeed("render a.dng -o a.png --preset Vivid");
}

TEST_F(PresetCommands, APickerThatNeedsADragIsRefused) {
    expectRefusal(2, "edit a.dng --pick color_mixer", {"color_mixer", "white_balance"});
}

} // namespace
} // namespace calotype::test
