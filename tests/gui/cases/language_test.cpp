#include "app/gui/panels/side_panels.h"
#include "app/gui/style/languages.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/word_search.h"
#include "engine/core/text.h"
#include "tests/gui/cases/window_test.h"

#include <QComboBox>
#include <QSettings>

namespace calotype::test {

namespace {

class Languages : public WindowTest {
protected:
    void TearDown() override {
        WindowTest::TearDown();
        QLocale::setDefault(QLocale::c());
        QSettings().clear();
        gui::installTranslations();
    }

    void startAnew() {
        driver.reset();
        gui::installTranslations();
        restart();
        driver->open(photo);
    }
};

TEST(Language, IsTheFirstOfTheSystemsThatIsSpoken) {
    EXPECT_EQ(gui::firstSpokenOf({"de-AT"}), "de");
    EXPECT_EQ(gui::firstSpokenOf({"en-US", "de"}), "en");
    EXPECT_EQ(gui::firstSpokenOf({"ca-ES", "es-MX"}), "es");
    EXPECT_EQ(gui::firstSpokenOf({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(gui::firstSpokenOf({"zh-TW"}), "en");
}

TEST(Language, SearchesIgnoreAccentsAndNeedNoSpacesInChinese) {
    EXPECT_TRUE(gui::answersToAll(gui::searchWords("Netteté"), gui::searchWords("nettete")));
    EXPECT_TRUE(gui::answersToAll(gui::searchWords("白平衡"), gui::searchWords("平衡")));
    EXPECT_EQ(gui::withoutMnemonic("蒙版(&M)"), "蒙版");
    EXPECT_EQ(gui::withoutMnemonic("&Black && white"), "Black & white");
}

TEST_F(Languages, TheSystemsReachesTablesHistoryAndErrors) {
    QLocale::setDefault(QLocale("de_DE"));
    startAnew();
    EXPECT_EQ(driver->control("exposure", "ev").accessibleName(), "Belichtung");
    window().editor().set("exposure", {{"ev", 0.5}});
    EXPECT_THAT(steps().front(), testing::StartsWith("Belichtung +0,50"));
    putFile(folder / "empty.jpg", "");
    window().editor().open(folder / "empty.jpg");
    waitUntil([this] { return !banner().empty(); });
    EXPECT_THAT(banner(), testing::HasSubstr("leer"));
}

TEST_F(Languages, ThePreferenceWinsAtTheNextStart) {
    QLocale::setDefault(QLocale("de_DE"));
    keys("Ctrl+,");
    auto& list = child<QComboBox>(window(), "language");
    list.setCurrentIndex(list.findData("zh_CN"));
    Q_EMIT list.activated(list.currentIndex());
    startAnew();
    EXPECT_EQ(gui::languageInUse(), "zh_CN");
    EXPECT_EQ(driver->control("exposure", "ev").accessibleName(), "曝光");
}

TEST_F(Languages, AnEditOpensAlikeInEach) {
    keys("Shift+M");
    drag(canvas(), onCanvas({0.4, 0.4}), onCanvas({0.6, 0.6}));
    keys("Return");
    const Edit edit = driver->document().edit();
    for (const gui::Language& language : gui::languages) {
        gui::preferLanguage(language.code);
        startAnew();
        EXPECT_EQ(gui::languageInUse(), language.code);
        EXPECT_EQ(driver->document().edit(), edit) << language.code;
        EXPECT_LE(window().minimumSizeHint().width(), 1280) << language.code;
    }
}

TEST_F(Languages, NoButtonOfTheToolsIsCutOffInTheNarrowestPanel) {
    for (const gui::Language& language : gui::languages) {
        gui::preferLanguage(language.code);
        startAnew();
        auto& panel = child<gui::RightPanel>(window());
        panel.setFixedWidth(panel.minimumWidth());
        for (const char* tool : {"Ctrl+0", "Q", "Shift+M"}) {
            keys(tool);
            drag(canvas(), onCanvas({0.4, 0.4}), onCanvas({0.6, 0.6}));
            for (auto* header : panel.findChildren<gui::FoldHeader*>())
                header->setChecked(true);
            driver->settle();
            for (const auto* button : panel.findChildren<QAbstractButton*>()) {
                if (button->isVisible() && !button->text().isEmpty() &&
                    button->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored) {
                    EXPECT_GE(button->width(), button->sizeHint().width()) << button->text().toStdString();
                }
            }
        }
    }
}

TEST_F(Languages, ASlipInATranslationLeavesTheEnglish) {
    setTranslator([](std::string_view) { return std::string("{7"); });
    EXPECT_EQ(message("has {} rows", 3), "has 3 rows");
}

} // namespace

} // namespace calotype::test
