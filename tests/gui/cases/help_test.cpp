#include "app/gui/help/command_search.h"
#include "app/gui/panels/module_list.h"
#include "app/gui/widgets/action_text.h"
#include "tests/gui/cases/shoot_test.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QTextBrowser>

namespace calotype::test {

namespace {

using testing::HasSubstr;

class Help : public ShootTest {
protected:
    /// The titles that are found.
    Titles search(const QString& query) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        keys("Ctrl+K");
        typeText(window(), query);
        const auto& list = child<QListWidget>(child<gui::CommandSearch>(window()));
        Titles found(list.count());
        for (int row = 0; row < list.count(); ++row)
            found[row] = list.item(row)->text().toStdString();
        return found;
    }

    void run(const QString& query) {
        search(query);
        strike({"Return"});
    }
};

TEST_F(Help, TheSearchRunsACommandAndItsLettersAreNoShortcuts) {
    EXPECT_EQ(search("reject").front(), "Reject");
    strike({"Esc"});
    EXPECT_EQ(marksOnDisk(1), Marks());
    run("reject");
    EXPECT_EQ(marksOnDisk(1).flag, Flag::Reject);
    strike({"Right"});
    EXPECT_EQ(current(), "2.dng");
}

TEST_F(Help, TheSearchOffersOnlyWhatCanBeUsed) {
    EXPECT_THAT(search("vibrance"), testing::IsEmpty());
    strike({"Return", "Esc", "D"});
    EXPECT_EQ(search("vibrance").front(), "Vibrance");
    keys("Esc");
    EXPECT_THAT(search("blemishes"), testing::Contains("Heal and clone"));
}

TEST_F(Help, TheSearchGoesToASliderWhereverItIsHidden) {
    strike({"D", "Q", "Tab"});
    run("aqua luminance");
    typeText(window(), "35");
    keys("Return");
    EXPECT_EQ(values("color_mixer").number("aqua_luminance"), 35);
    EXPECT_FALSE(QApplication::focusWidget()->visibleRegion().isEmpty());
}

TEST_F(Help, TheSearchPutsWhatIsMeantFirst) {
    EXPECT_THAT(search("scope"), testing::IsEmpty());
    strike({"Esc", "D"});
    for (const auto& [query, title] : {std::pair("", "Open…"),
                                       {"3 stars", "★★★"},
                                       {"save jpeg", "Export…"},
                                       {"delete", "Move to the trash…"},
                                       {"noise", "Noise reduction"},
                                       {"mirror", "Crop and straighten"},
                                       {"fill light", "Shadows"}}) {
        EXPECT_EQ(search(query).at(0), title) << query;
        keys("Esc");
    }
    EXPECT_THAT(search("%%%"), testing::IsEmpty());
}

TEST_F(Help, AFoundSliderTakesAFractionEvenAfterADrag) {
    strike({"D"});
    drag(driver->control("exposure", "ev"), {100, 28}, {140, 28});
    run("exposure");
    typeText(window(), ".7");
    keys("Return");
    EXPECT_EQ(exposure(), 0.7);
    keys(".");
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "contrast");
}

TEST_F(Help, TheSearchGoesToTheCurveThatItNames) {
    strike({"D"});
    run("curves red");
    strike({"Return", "Shift+Up"});
    EXPECT_EQ(values("curves").rows("red"), (NumberRows{{0, 0}, {0.5, 0.54}, {1, 1}}));
}

TEST_F(Help, TheSearchAppliesAPreset) {
    strike({"D"});
    run("preset crisp");
    EXPECT_EQ(steps().front(), "Preset: Crisp");
}

TEST_F(Help, TheSheetHasEveryKey) {
    keys("F1");
    const std::string sheet = child<QTextBrowser>(window()).toPlainText().toStdString();
    for (const QAction* action : window().findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty()) {
            EXPECT_THAT(
                sheet,
                HasSubstr(
                    (gui::withoutMnemonic(action->text()) + '\n' + gui::keysOf(*action)).toStdString()));
        }
    }
    EXPECT_THAT(sheet, HasSubstr("Crop\nR\n"));
}

TEST_F(Help, TheSystemReportNamesDevicesAndNoPhoto) {
    restart(DeviceChoice{DeviceChoice::Kind::Cpu});
    window().open(raw(1));
    rest();
    run("system report");
    const std::string report = QGuiApplication::clipboard()->text().toStdString();
    for (const std::string& part :
         Titles{"Calotype " CALOTYPE_VERSION, "LibRaw 0.", cpuDeviceName(), "OpenCL: not loaded"})
        EXPECT_THAT(report, HasSubstr(part));
    EXPECT_THAT(report, testing::Not(HasSubstr("1.dng")));

    restart(DeviceChoice{DeviceChoice::Kind::Auto});
    child<QAction>(window(), "systemReport").trigger();
    waitUntil([this] { return banner().ends_with("clipboard."); });
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                HasSubstr("opencl:0: " + listOpenClDevices().at(0).name));
}

TEST_F(Help, TheEmptyWindowOffersRecentFolders) {
    restart();
    click(child(window(), "recentFolder"));
    rest();
    EXPECT_EQ(current(), "1.dng");
}

TEST_F(Help, TheOpenFolderCanBeOpenedAgain) {
    window().open(card);
    rest();
    EXPECT_EQ(current(), "1.dng");
}

} // namespace

} // namespace calotype::test
