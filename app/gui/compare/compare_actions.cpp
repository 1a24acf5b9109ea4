#include "app/gui/compare/compare_actions.h"

#include "app/gui/style/theme.h"
#include "app/gui/widgets/window_action.h"

#include <QActionGroup>
#include <QMenu>

namespace calotype::gui {

CompareActions::CompareActions(QWidget& window, QMenu& menu) : inView(new QActionGroup(&window)) {
    const auto add = [&window](QMenu& to, const QString& name, const QString& text, const QString& keys) {
        QAction* action = addWindowAction(window, "compare" + name, text, keys);
        to.addAction(action);
        return action;
    };
    toggle = add(menu, {}, tr("&Compare devices"), "C");
    steps = add(menu, "Steps", tr("Compare &history steps"), "Shift+C");

    QMenu& submenu = *menu.addMenu(tr("Compare &view"));
    const auto addInView = [&](const char* name, const QString& text, const char* keys,
                               const char* icon = nullptr) {
        QAction* action = inView->addAction(add(submenu, name, text, keys));
        if (icon)
            action->setIcon(theme::icon(icon));
        return action;
    };
    modes = {addInView("Split", tr("&Split"), "1", "split"),
             addInView("SideBySide", tr("Side &by side"), "2", "side-by-side"),
             addInView("Flicker", tr("&Flicker"), "3", "flicker"),
             addInView("Heat", tr("&Difference"), "4", "difference")};
    for (QAction* each : modes)
        each->setCheckable(true);
    submenu.addSeparator();
    flip = addInView("Flip", tr("Show the &other side"), "Space");
    swap = addInView("Swap", tr("Swap &A and B"), "X", "swap-sides");
    worst = addInView("Worst", tr("Jump to the &worst pixel"), "Shift+W", "worst");
    submenu.addSeparator();
    moreGain = addInView("MoreGain", tr("&More gain"), "]; +; =");
    lessGain = addInView("LessGain", tr("&Less gain"), "[; -");
    fitGain = addInView("FitGain", tr("Fit the &gain to the largest error"), "Shift+A");
    moreGain->setIconText("+");
    lessGain->setIconText("−");
    fitGain->setIconText(tr("Auto"));
    submenu.addSeparator();
    leave = addInView("Leave", tr("&Close"), "Esc", "close");
}

} // namespace calotype::gui
