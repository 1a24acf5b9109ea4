#include "app/gui/shoot/glimpse.h"
#include "app/gui/shoot/pair_view.h"
#include "app/gui/shoot/recent_folders.h"
#include "app/gui/shoot/thumbnail_store.h"
#include "app/gui/widgets/histogram_view.h"
#include "engine/document/sidecar.h"
#include "tests/gui/cases/shoot_test.h"
#include "tests/support/dng_writer.h"
#include "tests/support/xmp_text.h"

#include <QDialog>

namespace calotype::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Culling : public ShootTest {
protected:
    const gui::Thumbnail& thumbnail(int row) {
        const gui::Thumbnail* found = nullptr;
        waitUntil([&] {
            found = browser().thumbnails().find(shoot().at(row).entry.ref);
            return found != nullptr && found->stage == gui::Thumbnail::Stage::Finished &&
                   found->key == gui::pictureKey(shoot().at(row).entry);
        });
        return *found;
    }
    std::ptrdiff_t filesOnCard() const {
        return std::distance(std::filesystem::directory_iterator(card), {});
    }
};

TEST_F(Culling, LookingThroughAFolderWritesNothingInIt) {
    strike({"Right", "Return"});
    strike({"Right", "Z", "End", "N", "Esc", "G"});
    EXPECT_FALSE(thumbnail(4).image.isNull());
    restart();
    EXPECT_EQ(filesOnCard(), 5);
}

TEST_F(Culling, MarksGoToThePhotoOnTheScreenHoweverFastTheKeysCome) {
    strike({"Return", "A", "3", "X", "P", "7", "5"});
    EXPECT_EQ(marksOnDisk(1), (Marks{3}));
    EXPECT_EQ(marksOnDisk(2), (Marks{0, Flag::Reject}));
    EXPECT_EQ(marksOnDisk(3), (Marks{0, Flag::Pick}));
    EXPECT_EQ(marksOnDisk(4), (Marks{0, Flag::None, Label::Yellow}));
    EXPECT_EQ(marksOnDisk(5), (Marks{5}));
    EXPECT_TRUE(window().editor().has({raw(5)}));
    strike({"Ctrl+Z", "Ctrl+Z"});
    EXPECT_EQ(current(), "4.dng");
    EXPECT_EQ(marksOnDisk(4), Marks());
    openCard();
    EXPECT_EQ(shoot().at(0).marks.stars, 3);
}

TEST_F(Culling, AFilterHidesWhatIsMarkedAndTheNextTakesItsPlace) {
    strike({"Ctrl+Alt+X", "Right", "X", "4"});
    EXPECT_THAT(titles(), ElementsAre("1.dng", "3.dng", "4.dng", "5.dng"));
    strike({"Ctrl+Alt+4"});
    EXPECT_THAT(titles(), ElementsAre("3.dng"));
    strike({"Ctrl+L"});
    EXPECT_EQ(shoot().count(), 5);
    EXPECT_EQ(current(), "3.dng");
}

TEST_F(Culling, OneBadFileGetsAPlaceholderAndAMessage) {
    putFile(raw(2), fileContents(raw(2)).substr(0, 5000));
    openCard();
    EXPECT_THAT(thumbnail(1).problem.toStdString(), HasSubstr("2.dng"));
    EXPECT_FALSE(thumbnail(2).image.isNull());
    strike({"Return"});
    strike({"Right"});
    EXPECT_THAT(banner(), HasSubstr("cut off"));
    // The photo before it is still in the editor, and must not change unseen.
    strike({"Ctrl+U", "R", "Return", "Right"});
    EXPECT_TRUE(window().editor().has({raw(3)}));
    EXPECT_EQ(filesOnCard(), 5);
}

TEST_F(Culling, FilesAndMarksThatComeOrGoShowUp) {
    strike({"End"});
    writeDng(raw(0));
    std::filesystem::remove(raw(2));
    putFile(card / "3.xmp", xmpText(R"(xmp:Rating="4")"));
    waitUntil([&] {
        return titles() == Titles{"0.dng", "1.dng", "3.dng", "4.dng", "5.dng"} &&
               shoot().at(2).marks.stars == 4;
    });
    EXPECT_EQ(current(), "5.dng");

    std::filesystem::create_directory(card / "later");
    writeDng(card / "later/6.dng");
    strike({"Ctrl+Alt+S"});
    EXPECT_EQ(titles().back(), "6.dng");
}

TEST_F(Culling, AThumbnailFollowsTheEditAndIsKeptOnDisk) {
    const int before = thumbnail(0).image.pixelColor(20, 20).green();
    strike({"Return"});
    dragSlider("exposure", "ev", 3);
    strike({"G"});
    waitUntil([&] { return shoot().at(0).entry.editStamp != 0; });
    const int after = thumbnail(0).image.pixelColor(20, 20).green();
    EXPECT_GT(after, before + 30);
    EXPECT_NEAR(gui::storedThumbnail(shoot().at(0).entry).pixelColor(20, 20).green(), after, 2);
}

TEST_F(Culling, TheTrashTakesTheSidecarsAndUndoBringsAllBack) {
    strike({"Right", "3", "+"});
    const std::string edit = fileContents(sidecarPath(raw(2)));
    pressKeys(dialogAfter("Del"), "Return");
    rest();
    EXPECT_EQ(filesOnCard(), 4);
    EXPECT_EQ(current(), "3.dng");
    strike({"Ctrl+Z"});
    EXPECT_EQ(current(), "2.dng");
    EXPECT_EQ(marksOnDisk(2).stars, 3);
    EXPECT_EQ(fileContents(sidecarPath(raw(2))), edit);
}

TEST_F(Culling, TwoSideBySideZoomAsOneAndTheRightOneIsMarked) {
    strike({"N"});
    const auto& pair = child<gui::PairView>(window());
    const auto greenOf = [&](int side) {
        gui::Canvas& half = pair.canvas(side);
        waitUntil([&] {
            return !half.pictureRect().isEmpty() && half.preview().isAtRest() &&
                   half.painted() == half.preview().wanted();
        });
        return driver->onScreen(half).pixelColor(half.rect().center()).green();
    };
    EXPECT_GT(greenOf(1), greenOf(0) + 10);
    const QRectF fitted = pair.canvas(0).pictureRect();
    strike({"Z"});
    EXPECT_GT(pair.canvas(0).pictureRect().width(), fitted.width());
    EXPECT_EQ(pair.canvas(0).pictureRect(), pair.canvas(1).pictureRect());
    strike({"2", "Esc"});
    EXPECT_EQ(marksOnDisk(2).stars, 2);
    EXPECT_EQ(browser().mode(), gui::Browser::Mode::Grid);
}

TEST_F(Culling, APhotoIsShownAgainAfterTheGridOrABadNeighbour) {
    putFile(raw(3), "");
    strike({"Return"});
    strike({"G", "Return"});
    waitUntil([&] { return child<gui::Glimpse>(window()).isHidden(); });
    EXPECT_TRUE(window().editor().has({raw(1)}));

    strike({"N"});
    gui::Canvas& right = child<gui::PairView>(window()).canvas(1);
    waitUntil([&] { return !right.pictureRect().isEmpty() && right.preview().isAtRest(); });
    strike({"Right", "Left"});
    waitUntil([&] { return !right.pictureRect().isEmpty(); });
}

TEST_F(Culling, TheHistogramIsBackAfterTheGrid) {
    const auto& view = child<gui::HistogramView>(window());
    strike({"D"});
    waitUntil([&] { return view.histogram() != Histogram(); });
    const Histogram before = view.histogram();
    strike({"G"});
    strike({"D"});
    waitUntil([&] { return view.histogram() != Histogram(); });
    EXPECT_EQ(view.histogram(), before);
}

TEST_F(Culling, DigitsAreAValueOnASliderThatTheKeyboardFound) {
    strike({"Return"});
    for (const auto& [tool, number] : {std::pair("exposure", "1,5"), {"saturation", "-80"}}) {
        keys("Ctrl+F");
        typeText(window(), tool);
        keys("Return");
        typeText(window(), number);
        strike({"Return", "Esc"});
    }
    EXPECT_EQ(exposure(), 1.5);
    EXPECT_EQ(values("color").number("saturation"), -80);
    EXPECT_EQ(marksOnDisk(1), Marks());
    dragSlider("exposure", "ev", 2);
    strike({"4"});
    EXPECT_EQ(marksOnDisk(1).stars, 4);
}

TEST_F(Culling, TheFolderIsAmongTheRecentOnesAfterARestart) {
    restart();
    child<gui::RecentFolders>(window()).actions().at(0)->trigger();
    rest();
    EXPECT_EQ(shoot().count(), 5);
    EXPECT_LE(window().minimumSizeHint().width(), 1280);
}

} // namespace
} // namespace calotype::test
