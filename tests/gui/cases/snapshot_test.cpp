#include "engine/document/sidecar.h"
#include "tests/gui/cases/compare_fixture.h"

namespace calotype::test {

namespace {

using testing::ElementsAre;

class Snapshotting : public CompareFixture {
protected:
    void SetUp() override {
        openPicture(stripes({120, 80}));
        setExposure(1);
    }

    void typeName(const QString& name, const QString& lastKey = "Return") {
        typeText(window(), name);
        keys(lastKey);
        QCoreApplication::processEvents();
    }
};

TEST_F(Snapshotting, TheKeyNamesTheCurrentStepAndAClickGoesBackToIt) {
    keys("Ctrl+N");
    // Its letters are keys of the window too.
    typeName("crisp 2");
    EXPECT_THAT(steps(), ElementsAre("crisp 2", "Exposure +1.00 EV", "Original"));
    EXPECT_TRUE(canvas().isVisible());
    EXPECT_TRUE(history().item(1)->data(gui::HistoryList::namedRole).toBool());
    setExposure(2);

    restart();
    driver->open(photo);
    EXPECT_THAT(steps(), ElementsAre("crisp 2", "Exposure +2.00 EV", "Exposure +1.00 EV", "Original"));
    click(*history().viewport(), historyRow(0));
    EXPECT_EQ(exposure(), 1);
}

TEST_F(Snapshotting, TheListMakesRenamesAndRemovesThem) {
    QWidget& rows = *history().viewport();
    doubleClick(rows, QPoint(rows.width() - gui::HistoryList::markWidth / 2, historyRow(1).y()));
    typeName("dropped", "Esc");
    EXPECT_EQ(exposure(), 1);
    chooseFromRowMenu(1, "Make a snapshot");
    typeName(" ");
    EXPECT_THAT(steps(), ElementsAre("Snapshot 2", "Snapshot 1", "Exposure +1.00 EV", "Original"));

    chooseFromRowMenu(0, "Rename snapshot");
    typeName("bright");
    doubleClick(rows, historyRow(1));
    typeName("plain");
    EXPECT_THAT(steps(), ElementsAre("bright", "plain", "Exposure +1.00 EV", "Original"));
    chooseFromRowMenu(3, "Remove snapshot");
    EXPECT_THAT(steps(), ElementsAre("bright", "Exposure +1.00 EV", "Original"));
    EXPECT_EQ(banner(), "");
}

TEST_F(Snapshotting, AnotherWritersSnapshotArrivesWhileANameIsTyped) {
    window().editor().saveNow();
    updateDocument(driver->document().registry(), driver->document().photo(),
                   [](Document& other) { other.addSnapshot(other.history().steps().front().id, "theirs"); });
    keys("Ctrl+N");
    typeText(window(), "mi");
    waitUntil([&] { return steps().size() == 4; });
    typeName("ne");
    EXPECT_THAT(steps(), ElementsAre("theirs", "mine", "Exposure +1.00 EV", "Original"));
}

TEST_F(Snapshotting, TheNewestIsComparedAndItsStepStaysWhenItIsRemoved) {
    keys("Ctrl+N");
    typeName("bright");
    setExposure(-1);
    keys("Shift+C");
    settleComparison();
    EXPECT_EQ(titleOfSide(0), "bright");
    EXPECT_NEAR(figure("largest"), exposedCode(187, 2) - exposedCode(187, 0.5), 1);
    const std::string largest = readout("largest");

    chooseFromRowMenu(0, "Remove snapshot");
    settleComparison();
    EXPECT_EQ(titleOfSide(0), "1. Exposure +1.00 EV");
    EXPECT_EQ(readout("largest"), largest);
}

} // namespace

} // namespace calotype::test
