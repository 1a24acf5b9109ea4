// The window without a mouse, and with a screen reader.

#include "app/gui/controls/curve_editor.h"
#include "app/gui/controls/grid_table.h"
#include "app/gui/controls/slider.h"
#include "app/gui/panels/history_list.h"
#include "app/gui/panels/module_list.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/keyboard_tour.h"
#include "tests/gui/cases/shoot_test.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QSettings>

#include <set>

namespace calotype::test {

namespace {

std::string pathOfWidget(const QWidget& widget) {
    QString path = widget.property("text").toString();
    for (const QWidget* part = &widget; part != nullptr && path.size() < 110; part = part->parentWidget())
        path += QString(" < %1#%2").arg(part->metaObject()->className(), part->objectName());
    return path.remove("calotype::gui::").toStdString();
}

bool hasTip(const QWidget& control) {
    for (const QWidget* part = &control; !part->isWindow(); part = part->parentWidget()) {
        if (!part->toolTip().isEmpty())
            return true;
    }
    return false;
}

/// A tooltip would only be in the way over pictures and text, and on what merely folds, or ends a dialog.
bool needsTip(const QWidget& control) {
    const std::array types{"calotype::gui::PictureView", "calotype::gui::PhotoList",
                           "calotype::gui::PairView",    "calotype::gui::ContactSheet",
                           "calotype::gui::FoldHeader",  "QPlainTextEdit"};
    return std::ranges::none_of(types, [&](const char* type) { return control.inherits(type); }) &&
           !control.property("default").toBool() && control.objectName() != "cancel" &&
           control.objectName() != "close";
}

class Access : public ShootTest {
protected:
    void SetUp() override {
        ShootTest::SetUp();
        strike({"D"});
    }

    /// Its step, which enables more controls, comes from another thread.
    void applyAuto() {
        keys("Ctrl+U");
        waitUntil([this] { return steps().size() > 1; });
        rest();
    }

    void unfoldAll() {
        child<QAbstractButton>(window(), "headers").setChecked(true);
        for (auto* header : window().findChildren<gui::FoldHeader*>())
            header->setChecked(true);
    }

    void expectEveryControlServed(QWidget& top) {
        QCoreApplication::processEvents();
        for (QWidget* part : top.findChildren<QWidget*>()) {
            if (&top != &window())
                part->setEnabled(true);
        }
        const std::vector<QWidget*> controls = gui::controlsInSight(top);
        EXPECT_FALSE(controls.empty());
        for (QWidget* control : controls) {
            const QString name = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
            // Qt names a list by its current item.
            if (name.isEmpty() || (control->inherits("QComboBox") && control->accessibleName().isEmpty()))
                flaws_.insert("no name: " + pathOfWidget(*control));
            if (needsTip(*control) && !hasTip(*control))
                flaws_.insert("no tooltip: " + pathOfWidget(*control));
            if (&top != &window() && (control->focusPolicy() & Qt::TabFocus) == 0 &&
                !control->inherits("QAbstractItemView"))
                flaws_.insert("Tab passes it: " + pathOfWidget(*control));
        }
    }

    void expectServedAndClose(QDialog& dialog) {
        expectEveryControlServed(dialog);
        dialog.reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate(window());
    }

    void TearDown() override {
        for (const std::string& flaw : flaws_)
            ADD_FAILURE() << flaw;
        ShootTest::TearDown();
    }

private:
    std::set<std::string> flaws_;
};

TEST_F(Access, EveryControlOfEveryViewHasANameAndATooltip) {
    applyAuto();
    unfoldAll();
    expectEveryControlServed(window());
    for (const char* tool : {"R", "Q", "K", "Shift+M"}) {
        keys(tool);
        drag(canvas(), onCanvas({0.4, 0.4}), onCanvas({0.6, 0.6}));
        rest();
        unfoldAll();
        expectEveryControlServed(window());
        keys("Return");
    }
    for (const char* view : {"T", "Shift+T", "Shift+C", "Esc", "S", "Esc", "T", "N", "G"}) {
        keys(view);
        expectEveryControlServed(window());
    }
    QSettings().setValue("browse/recent", QStringList("/photos"));
    restart();
    expectEveryControlServed(window());
}

TEST_F(Access, EveryControlOfEveryDialogHasThemToo) {
    applyAuto();
    for (const char* stroke : {"Ctrl+Shift+E", "Ctrl+Shift+N", "Ctrl+Shift+C"})
        expectServedAndClose(dialogAfter(stroke));
    keys("Ctrl+,");
    expectServedAndClose(child<QDialog>(window()));
    driver->control<QAbstractButton>("lens", "lensName").click();
    expectServedAndClose(child<QDialog>(driver->panel("lens")));
    strike({"G", "Ctrl+A"});
    Q_EMIT child<QComboBox>(window(), "order").activated(2);
    expectServedAndClose(child<QDialog>(window()));
    for (const char* stroke : {"Ctrl+Shift+E", "Ctrl+Shift+S"})
        expectServedAndClose(dialogAfter(stroke));
}

TEST_F(Access, TheTourComesToEveryButtonAndReturns) {
    applyAuto();
    keys("Ctrl+Tab");
    std::set<const QWidget*> visited;
    while (visited.insert(QApplication::focusWidget()).second)
        keys("Tab");
    for (const auto* button : window().findChildren<QAbstractButton*>()) {
        const bool isIdle = button->inherits("calotype::gui::FoldHeader") && !button->isCheckable();
        if (button->isVisible() && button->isEnabled() && !isIdle &&
            !button->parent()->inherits("QLineEdit")) {
            EXPECT_TRUE(visited.contains(button)) << pathOfWidget(*button);
        }
    }
    EXPECT_TRUE(visited.contains(&child<gui::HistoryList>(window())));
    EXPECT_TRUE(visited.contains(&driver->control("exposure", "ev")));

    const QWidget* here = QApplication::focusWidget();
    keys("Tab");
    keys("Shift+Tab");
    EXPECT_EQ(QApplication::focusWidget(), here);
    keys("Ctrl+Shift+Tab");
    EXPECT_NE(QApplication::focusWidget(), here);
    keys("Esc");
    keys("Tab");
    EXPECT_FALSE(child<gui::HistoryList>(window()).isVisible());
}

TEST_F(Access, TheTourPressesButtonsAndWalksTheHistory) {
    const auto tourTo = [this](const QString& name) {
        for (int stop = 0; stop < 200 && window().focusWidget()->accessibleName() != name; ++stop)
            keys("Ctrl+Tab");
    };
    const double opened = exposure();
    dragSlider("exposure", "ev", 2);
    const double raised = exposure();
    tourTo("Undo");
    keys("Return");
    EXPECT_EQ(exposure(), opened);
    canvas().setFocus();
    tourTo("History");
    keys("Up");
    EXPECT_EQ(exposure(), raised);
    keys("Down");
    EXPECT_EQ(exposure(), opened);
}

TEST_F(Access, ACurveIsDrawnByKeys) {
    driver->control("curves", "red").parentWidget()->setFocus();
    child<QAbstractButton>(driver->panel("curves"), "red").click();
    for (const char* stroke : {"Return", "Shift+Up", "Left"})
        keys(stroke);
    EXPECT_EQ(values("curves").rows("red"), (NumberRows{{0, 0}, {0.496, 0.54}, {1, 1}}));
    for (const char* stroke : {"Del", "Space", "Up"})
        keys(stroke);
    EXPECT_EQ(values("curves").rows("red"), (NumberRows{{0, 0.004}, {1, 1}}));
    EXPECT_EQ(shoot().count(), 5);
}

TEST_F(Access, DelOnACurveRemovesOnlyTheChosenPoint) {
    auto& curve = child<gui::CurveEditor>(driver->panel("curves"));
    click(driver->control("curves", "red"));
    child<gui::ModuleList>(window()).ensureWidgetVisible(&curve);
    click(curve, curve.pointAt(0.25, 0.4));
    click(curve, curve.pointAt(0.75, 0.9));
    moveTo(curve, curve.pointAt(0.9, 0.1));
    strike({"Del", "Del"});
    const NumberRows points = values("curves").rows("red");
    ASSERT_EQ(points.size(), 3);
    EXPECT_NEAR(points[1][0], 0.25, 0.01);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Access, KeysInAListLeaveThePhotoAlone) {
    strike({"Shift+P", "End", "End", "Del"});
    EXPECT_EQ(current(), "1.dng");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Access, TheTourGoesOnFromTheKernelsTable) {
    auto& table = child<gui::GridTable>(driver->panel("convolve"));
    driver->control("convolve", "presets");
    table.setFocus();
    keys("Ctrl+Tab");
    EXPECT_FALSE(table.hasFocus());
}

TEST_F(Access, AScreenReaderReadsAndSetsASlider) {
    QAccessibleInterface& slider = *QAccessible::queryAccessibleInterface(&driver->control("exposure", "ev"));
    slider.valueInterface()->setCurrentValue(1.25);
    EXPECT_EQ(exposure(), 1.25);
    EXPECT_EQ(slider.role(), QAccessible::Slider);
    EXPECT_EQ(slider.text(QAccessible::Name), "Exposure");
    EXPECT_EQ(slider.text(QAccessible::Value), "+1.25 EV");
}

} // namespace

} // namespace calotype::test
