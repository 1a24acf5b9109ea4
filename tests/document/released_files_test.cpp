#include "engine/document/edit_file.h"
#include "engine/document/stored_file.h"
#include "engine/io/decode.h"
#include "modules/builtin.h"
#include "tests/document/photo_folder.h"
#include "tests/support/dng_writer.h"

namespace calotype::test {
namespace {

class ReleasedFiles : public PhotoFolderTest {
protected:
    ReleasedFiles() {
        writeDng(photo->path);
        photo = decodePhoto(photo->path);
    }

    static std::string fixture(const std::string& name) {
        return fileContents(sourceFile("tests/document/fixtures") / name);
    }

    /// Every switch and value of the file is in the edit, and has its effect.
    static void expectAllOf(const std::string& name, const Edit& edit) {
        EXPECT_TRUE(editNotices(builtinModules(), edit).empty());
        const StoredFile file = parseStoredFile(fixture(name));
        for (const Change& change : file.modules) {
            const Module* module = builtinModules().find(change.id);
            const Instance* instance = edit.find(change.name);
            ASSERT_TRUE(module != nullptr && instance != nullptr) << change.name;
            EXPECT_EQ(instance->enabled, change.enabled) << change.name;
            for (const auto& [key, value] : change.values)
                EXPECT_TRUE(module->param(key) != nullptr && *instance->values.find(key) == value) << key;
        }
        EXPECT_EQ(evOf(edit, "lift"), -1.25);
        EXPECT_EQ(edit.find("crop")->values.numbers("box"), (Numbers{0.1, 0.05, 0.9, 0.8}));
    }
};

TEST_F(ReleasedFiles, AFormat1EditFileOpensWhole) {
    const EditFile file = parseEditFile(builtinModules(), fixture("format1_edit.json"));
    expectAllOf("format1_edit.json",
                applyEditFile(builtinModules(), *photo, defaultEdit(builtinModules(), *photo), file));
}

TEST_F(ReleasedFiles, AFormat1SidecarOpensWithItsHistory) {
    putFile(sidecar, fixture("format1_sidecar.json"));
    OpenedDocument opened = openDocument(builtinModules(), photo);
    Document& document = opened.document;
    ASSERT_EQ(opened.problem, "");
    expectAllOf("format1_sidecar.json", document.edit());
    ASSERT_EQ(document.history().steps().size(), 5U);

    ASSERT_TRUE(document.redo());
    EXPECT_FALSE(document.edit().find("curves")->enabled);
    std::vector<double> evs;
    for (const HistoryStep& step : document.history().steps()) {
        document.jumpTo(step.id);
        evs.push_back(evOf(document.edit(), "exposure"));
    }
    EXPECT_EQ(evs, (std::vector{0.7, 0.5, 1.25, 0.35, 0.35}));
}

TEST_F(ReleasedFiles, ACopyMayHaveTheNameOfALaterModule) {
    const std::string text = R"({"format": 1, "current": "b",
      "modules": [{"id": "exposure", "name": "grain", "params": {"ev": 2}}],
      "history": [
        {"id": "a", "modules": [{"id": "exposure", "name": "grain", "params": {"ev": 1}}]},
        {"id": "b", "parent": "a", "action": "set", "module": "exposure", "name": "grain",
         "changes": [{"id": "exposure", "name": "grain", "params": {"ev": 2}}]},
        {"id": "c", "parent": "b",
         "changes": [{"id": "exposure", "name": "grain_copy", "after": "grain", "enabled": true, "params": {"ev": 3}}]}],
      "snapshots": [{"id": "s", "step": "a", "name": "First"}]})";
    EXPECT_EQ(parseEditFile(builtinModules(), text).changes.at(0).name, "grain_copy_copy");

    putFile(sidecar, text);
    OpenedDocument opened = openDocument(builtinModules(), photo);
    Document& document = opened.document;
    ASSERT_EQ(opened.problem, "");
    EXPECT_EQ(document.history().steps().size(), 3U);
    EXPECT_EQ(document.history().snapshots().size(), 1U);
    EXPECT_EQ(document.history().current().instance, "grain_copy_copy");
    EXPECT_FALSE(document.edit().find("grain")->enabled);
    EXPECT_EQ(evOf(document.edit(), "grain_copy_copy"), 2);
    ASSERT_TRUE(document.redo());
    EXPECT_EQ(document.edit().find("grain_copy_copy") + 1, document.edit().find("grain_copy"));
    ASSERT_TRUE(document.jumpTo("a"));
    EXPECT_EQ(evOf(document.edit(), "grain_copy_copy"), 1);
}

TEST_F(ReleasedFiles, AModuleKeepsItsVersionUntilAllItsValuesAreReplaced) {
    putFile(sidecar, fixture("format1_sidecar.json"));
    Document document = openDocument(builtinModules(), photo).document;
    document.set("white_balance", {{"tint", 5.0}});
    EXPECT_EQ(document.edit().find("white_balance")->version, 1);
    document.set("white_balance", {{"temperature", 2500.0}, {"tint", 60.0}});
    EXPECT_EQ(document.edit().find("white_balance")->version, 2);
    document.undo();
    EXPECT_EQ(document.edit().find("white_balance")->version, 1);
}

TEST_F(ReleasedFiles, ASidecarIsWrittenBackAsItWas) {
    for (const char* name : {"format1_sidecar.json", "format1_snapshots.json"})
        EXPECT_EQ(storedFileText(parseStoredFile(fixture(name))), fixture(name));
}

TEST_F(ReleasedFiles, AFormat1SidecarOpensWithItsSnapshots) {
    putFile(sidecar, fixture("format1_snapshots.json"));
    OpenedDocument opened = openDocument(builtinModules(), photo);
    ASSERT_EQ(opened.problem, "");
    expectAllOf("format1_snapshots.json", opened.document.edit());
    const std::vector<Snapshot> snapshots = opened.document.history().snapshots();
    ASSERT_EQ(snapshots.size(), 2U);
    EXPECT_EQ(snapshots[0].name, "Bright – für Anna");
    EXPECT_EQ(snapshots[1].name, "No curves");
    ASSERT_TRUE(opened.document.jumpTo(snapshots[0].step));
    EXPECT_EQ(evOf(opened.document.edit(), "exposure"), 1.25);
}

} // namespace
} // namespace calotype::test
