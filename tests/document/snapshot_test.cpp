#include "tests/document/photo_folder.h"

namespace calotype::test {
namespace {

class Snapshots : public PhotoFolderTest {
protected:
    static Titles namesIn(const Document& document) {
        Titles names;
        for (const Snapshot& snapshot : document.history().snapshots())
            names.push_back(snapshot.name);
        return names;
    }

    static std::string nameCurrentStep(Document& document, std::string_view name) {
        return document.addSnapshot(document.history().current().id, name);
    }

    /// Returns its id.
    std::string saveSnapshot(std::string_view name) const {
        Document document = open().document;
        std::string id = nameCurrentStep(document, name);
        saveDocument(document);
        return id;
    }

    void replaceInSidecar(const std::string& part, const std::string& replacement) const {
        std::string text = fileContents(sidecar);
        putFile(sidecar, text.replace(text.find(part), part.size(), replacement));
    }
};

TEST_F(Snapshots, AreSavedRenamedAndRemovedWithoutAStep) {
    const std::string id = saveSnapshot("As shot");
    Document document = open().document;
    EXPECT_EQ(namesIn(document), Titles{"As shot"});

    EXPECT_FALSE(document.renameSnapshot(id, "As shot"));
    EXPECT_TRUE(document.renameSnapshot(id, "A \"first\" look"));
    saveDocument(document);
    EXPECT_EQ(namesIn(open().document), Titles{"A \"first\" look"});

    EXPECT_TRUE(document.removeSnapshot(id));
    saveDocument(document);
    EXPECT_EQ(namesIn(open().document), Titles{});
    EXPECT_EQ(titlesOf(open().document), Titles{"Original"});
}

TEST_F(Snapshots, NeedAStepAndAName) {
    Document document = open().document;
    EXPECT_TRUE(
        mentions(failureOf<UsageError>([&] { document.addSnapshot("beef", "A"); }), {"no step beef"}));
    EXPECT_TRUE(mentions(failureOf<UsageError>([&] { nameCurrentStep(document, " "); }), {"needs a name"}));
    const std::string id = nameCurrentStep(document, "A");
    EXPECT_TRUE(mentions(failureOf<UsageError>([&] { document.renameSnapshot(id, ""); }), {"needs a name"}));
    document.removeSnapshot(id);
    EXPECT_TRUE(mentions(failureOf<UsageError>([&] { document.renameSnapshot(id, "B"); }), {"no snapshot"}));
}

TEST_F(Snapshots, TwoWritersKeepEachOthersEvenOnOneStep) {
    Document first = open().document;
    Document second = open().document;
    nameCurrentStep(first, "Mine");
    nameCurrentStep(second, "Yours");
    saveDocument(first);
    const SavedDocument saved = saveDocument(second);
    EXPECT_EQ(namesIn(open().document), (Titles{"Mine", "Yours"}));
    EXPECT_TRUE(first.merge(saved.history));
    EXPECT_FALSE(first.merge(saved.history));
    EXPECT_EQ(namesIn(first), (Titles{"Mine", "Yours"}));
}

TEST_F(Snapshots, AWriterWithAnOldCopyUndoesNeitherRenamingNorRemoval) {
    const std::string renamed = saveSnapshot("Zebra");
    const std::string removed = saveSnapshot("Gone");
    Document late = open().document;
    Document early = open().document;
    early.renameSnapshot(renamed, "Aardvark");
    early.removeSnapshot(removed);
    saveDocument(early);

    late.renameSnapshot(removed, "Back again");
    late.set("gain", {{"ev", 1.0}});
    late.merge(saveDocument(late).history);
    EXPECT_EQ(namesIn(late), Titles{"Aardvark"});
    EXPECT_EQ(namesIn(open().document), Titles{"Aardvark"});
}

TEST_F(Snapshots, WritersThatRenameAtOnceAgree) {
    const std::string id = saveSnapshot("Old");
    Document first = open().document;
    Document second = open().document;
    first.renameSnapshot(id, "One");
    second.renameSnapshot(id, "Two");
    const History firstAlone = first.history();
    first.merge(second.history());
    second.merge(firstAlone);
    EXPECT_EQ(namesIn(first), Titles{"Two"});
    EXPECT_EQ(namesIn(second), Titles{"Two"});
}

TEST_F(Snapshots, AreKeptWhileTheFolderIsReadOnly) {
    saveEv(1);
    {
        const ReadOnlyFolder readOnly(folder.path());
        saveSnapshot("Kept");
        EXPECT_EQ(namesIn(open().document), Titles{"Kept"});
    }
    saveEv(2);
    EXPECT_TRUE(mentions(fileContents(sidecar), {"Kept"}));
}

TEST_F(Snapshots, SurviveAReleaseThatDoesNotKnowTheirKey) {
    saveSnapshot("Kept");
    // Under another key, they are as strange to this release as they are to an earlier one.
    replaceInSidecar("\"snapshots\"", "\"strangers\"");
    EXPECT_EQ(namesIn(open().document), Titles{});
    saveEv(1);
    replaceInSidecar("\"strangers\"", "\"snapshots\"");
    EXPECT_EQ(namesIn(open().document), Titles{"Kept"});
    EXPECT_EQ(titlesOf(open().document).size(), 2U);
}

TEST_F(Snapshots, KeepUnknownKeysAndMissingSteps) {
    const std::string id = saveSnapshot("Kept");
    replaceInSidecar("\"Kept\"}", R"("Kept", "color": "red"}, {"id": "1", "step": "lost", "name": "Stray"})");
    Document document = open().document;
    document.renameSnapshot(id, "Renamed");
    saveDocument(document);
    EXPECT_EQ(namesIn(open().document), Titles{"Renamed"});
    EXPECT_TRUE(mentions(fileContents(sidecar), {R"("color": "red")", "Stray"}));
}

TEST_F(Snapshots, ThatAreDamagedAreReportedAndNotReplaced) {
    saveSnapshot("Kept");
    replaceInSidecar("\"Kept\"", "7");
    const std::string damaged = fileContents(sidecar);
    EXPECT_TRUE(mentions(open().problem, {sidecar.string(), "\"name\" must be text"}));
    saveEv(1);
    EXPECT_EQ(fileContents(sidecar), damaged);
}

} // namespace
} // namespace calotype::test
