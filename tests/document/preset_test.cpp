#include "engine/core/error.h"
#include "engine/document/names.h"
#include "engine/document/preset_library.h"
#include "engine/document/preset_parts.h"
#include "engine/document/stored_file.h"
#include "tests/document/photo_folder.h"

namespace calotype::test {
namespace {

class Presets : public PhotoFolderTest {
protected:
    static constexpr std::array<BuiltInPreset, 1> builtIn{
        R"({"title": "Hard", "description": "", "modules": [{"id": "tone", "params": {"style": "hard"}}]})"};

    static std::vector<Change> gainOf(double ev) {
        return {{.id = "gain", .name = "gain", .enabled = true, .values = {{"ev", ev}}}};
    }
    Titles names() const {
        Titles all;
        for (const Preset& preset : library.list())
            all.push_back(preset.name);
        return all;
    }
    double evOf(const std::string& name) const {
        return library.find(name).file.changes.at(0).values.number("ev");
    }

    std::filesystem::path shelf = data / "presets";
    PresetLibrary library{exampleModules(), builtIn, shelf};
};

TEST_F(Presets, AreListedAndFoundByNameAndLookingWritesNothing) {
    EXPECT_EQ(names(), Titles{"Hard"});
    EXPECT_FALSE(std::filesystem::exists(shelf));
    library.save("zenith", gainOf(1), IfExists::Fail);
    library.save("Zenith", gainOf(2), IfExists::Fail);
    library.save("aube à +0.5", gainOf(3), IfExists::Fail);
    putFile(shelf / "notes.txt", "not a preset");
    putFile(shelf / "._zenith.json", "left by macOS");
    EXPECT_EQ(names(), (Titles{"aube à +0.5", "Zenith", "zenith", "Hard"}));
    EXPECT_EQ(evOf("zenith"), 1);
    EXPECT_EQ(evOf("Zenith"), 2);
    EXPECT_EQ(evOf("AUBE à +0.5"), 3);
    EXPECT_THROW(library.find("dusk"), UsageError);
}

TEST_F(Presets, TakeNoNameThatIsNotAPlainFileOrIsBuiltIn) {
    library.save("a", gainOf(1), IfExists::Fail);
    for (const std::string& name :
         Titles{"", "  ", "1/2", "..", ".hidden", "a\nb", "hard", std::string(300, 'x')}) {
        EXPECT_THROW(library.save(name, gainOf(1), IfExists::Replace), UsageError) << name;
        EXPECT_THROW(library.rename("a", name), UsageError) << name;
    }
    EXPECT_EQ(names(), (Titles{"a", "Hard"}));
}

TEST_F(Presets, AreNeverLostByReplacingRenamingOrDeleting) {
    library.save("a", gainOf(1), IfExists::Fail);
    EXPECT_THROW(library.save("a", gainOf(9), IfExists::Fail), FileError);
    library.save("a", gainOf(2), IfExists::Replace);
    library.save("b", gainOf(3), IfExists::Fail);
    EXPECT_THROW(library.rename("b", "a"), UsageError);
    library.remove("a");
    library.rename("b", "a");
    EXPECT_EQ(names(), (Titles{"a", "Hard"}));
    EXPECT_EQ(library.deleted(), (Titles{"a", "a 2"}));

    EXPECT_EQ(evOf(library.restore("a 2")), 2);
    EXPECT_EQ(evOf(library.restore("a")), 1);
    EXPECT_EQ(evOf("a"), 3);
    EXPECT_EQ(library.deleted(), Titles());
}

TEST_F(Presets, ADamagedOneIsNamedAndNeverReplaced) {
    library.save("good", gainOf(1), IfExists::Fail);
    for (const std::string text : {"", R"({"modules": [)", R"({"format": 2, "modules": []})",
                                   R"({"modules": [{"id": "gain", "params": {"ev": 99}}]})"}) {
        putFile(shelf / "bad.json", text);
        EXPECT_TRUE(mentions(library.list().front().problem, {"bad.json: "}));
        EXPECT_THROW(library.find("bad"), Error);
        EXPECT_THROW(library.save("bad", gainOf(1), IfExists::Replace), FileError);
        EXPECT_THROW(library.import(shelf / "bad.json"), FileError);
        EXPECT_EQ(fileContents(shelf / "bad.json"), text);
        EXPECT_EQ(evOf("good"), 1);
    }
}

TEST_F(Presets, AFullDiskLeavesTheOldOneWhole) {
    library.save("a", gainOf(1), IfExists::Fail);
    {
        std::vector<Change> longer = gainOf(2);
        longer.push_back({.id = "tone", .name = "tone", .enabled = true, .values = {{"contrast", 2.0}}});
        const FullDisk full;
        EXPECT_THROW(library.save("a", longer, IfExists::Replace), FileError);
    }
    EXPECT_EQ(evOf("a"), 1);
}

TEST_F(Presets, AnImportTakesAFreeName) {
    putFile(folder / "Hard.json", presetText(gainOf(4)));
    EXPECT_EQ(library.import(folder / "Hard.json"), "Hard 2");
    EXPECT_EQ(library.import(folder / "Hard.json"), "Hard 3");
    EXPECT_EQ(evOf("Hard 3"), 4);
}

TEST_F(Presets, AStepKeepsThePresetsNameThroughASave) {
    updateDocument(exampleModules(), photo, [&](Document& document) {
        document.applyPreset(
            applyEditFile(exampleModules(), *photo, document.edit(), library.find("Hard").file), "Hard");
    });
    EXPECT_EQ(titlesOf(open().document), (Titles{"Original", "Preset: Hard"}));
}

TEST(PresetParts, LeaveOutWhatBelongsToThePhotoOrToALaterVersion) {
    const Module clean{
        .id = "clean",
        .params = {Float{.key = "noise", .slider = {0, 9}}, Float{.key = "amount", .slider = {0, 9}}},
        .initial = [](const Photo&) {
            return Values{{"noise", 3.0}};
        }};
    const Module white{
        .id = "white",
        .order = 1,
        .params = {Float{.key = "warmth", .slider = {0, 9}}, Float{.key = "tint", .slider = {0, 9}}},
        .initial = [](const Photo&) {
            return Values{{"warmth", 5.0}, {"tint", 1.0}};
        }};
    const Module turn{.id = "turn", .order = 2, .shape = [](Geometry&, const Values&) {
                      }};
    const Module idle{.id = "idle", .order = 3};
    const Registry registry({&clean, &white, &turn, &idle});
    const Photo photo;
    const Edit look = defaultEdit(registry, photo);
    Edit edit = look;
    applyChange(
        edit, {.name = "clean", .enabled = true, .version = 7, .values = {{"amount", 2.0}, {"later", true}}});
    applyChange(edit, {.name = "white", .enabled = true, .values = {{"warmth", 6.0}}});
    applyChange(edit, {.name = "turn", .enabled = true});
    applyChange(edit, {.id = "unknown", .name = "unknown", .enabled = true});

    const std::vector<PresetPart> parts = presetParts(registry, photo, edit, look);
    ASSERT_EQ(parts.size(), 4);
    EXPECT_TRUE(parts[0].isSuggested());
    EXPECT_EQ(parts[0].change.values, (Values{{"amount", 2.0}}));
    EXPECT_NO_THROW(parseEditFile(registry, presetText({parts[0].change})));
    EXPECT_TRUE(parts[1].changed && !parts[1].isSuggested());
    EXPECT_EQ(parts[1].change.values, (Values{{"warmth", 6.0}, {"tint", 1.0}}));
    EXPECT_TRUE(parts[2].changed && !parts[2].isSuggested());
    EXPECT_FALSE(parts[3].isSuggested());
}

TEST(PresetParts, LeaveOutWhatWasFittedToTheCamera) {
    const Module mixer{
        .id = "mixer",
        .params = {Float{.key = "red", .slider = {0, 9}}, Float{.key = "blue", .slider = {0, 9}}},
        .fitted = {{.key = "red"}, {.key = "blue"}}};
    const Registry registry({&mixer});
    const Photo photo;
    Edit look = neutralEdit(registry, photo);
    applyChange(look, {.name = "mixer", .enabled = true, .values = {{"red", 3.0}, {"blue", 4.0}}});
    Edit edit = look;
    EXPECT_EQ(presetParts(registry, photo, edit, look).at(0).change.values,
              (Values{{"red", 3.0}, {"blue", 4.0}}));
    applyChange(edit, {.name = "mixer", .values = {{"blue", 8.0}}});
    EXPECT_EQ(presetParts(registry, photo, edit, look).at(0).change.values, (Values{{"blue", 8.0}}));
}

} // namespace
} // namespace calotype::test
