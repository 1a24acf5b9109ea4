#include "app/gui/window/workbench.h"
#include "tests/gui/cases/window_test.h"

#include <QAction>

namespace calotype::test {

namespace {

class Pages : public WindowTest {
protected:
    /// Qt does nothing with a key that two actions want.
    QStringList ambiguousKeys() {
        QSet<QKeySequence> seen;
        QStringList ambiguous;
        for (const QAction* action : window().actions()) {
            for (const QKeySequence& key :
                 action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                if (!key.isEmpty() && seen.contains(key))
                    ambiguous << key.toString();
                seen << key;
            }
        }
        return ambiguous;
    }
};

TEST_F(Pages, WhatOnlyTheViewerShowsWaitsForItAndNoKeyHasTwoMeanings) {
    const auto& workbench = child<gui::Workbench>(window());
    const auto& clipping = child<QAction>(window(), "clipping");
    EXPECT_EQ(ambiguousKeys().join(' ').toStdString(), "");
    for (const char* key : {"Shift+C", "S"}) {
        keys(key);
        ASSERT_TRUE(workbench.page()) << key;
        EXPECT_FALSE(clipping.isEnabled());
        EXPECT_EQ(ambiguousKeys().join(' ').toStdString(), "") << key;
        keys("\\");
        EXPECT_FALSE(workbench.page()) << key;
        EXPECT_TRUE(clipping.isEnabled());
    }
}

} // namespace

} // namespace calotype::test
