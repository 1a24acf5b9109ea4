#include "app/gui/shoot/shoot_actions.h"

#include "app/gui/shoot/cell_painter.h"
#include "app/gui/widgets/window_action.h"

#include <QMenu>

namespace calotype::gui {

ShootActions::ShootActions(QWidget& window, QMenu& menu) {
    QMenu* into = &menu;
    const auto add = [&](const QString& name, const QString& text, const QString& keys = {}) {
        QAction* action = addWindowAction(window, name, text, keys);
        into->addAction(action);
        all << action;
        return action;
    };

    grid = add("grid", tr("&Grid"), "G");
    develop = add("develop", tr("&Develop"), "D; E");
    pair = add("pair", tr("&Two side by side"), "N");
    previous = add("previous", tr("Pre&vious photo"), "Ctrl+Left");
    next = add("next", tr("&Next photo"), "Ctrl+Right");
    selectAll = add("selectAll", tr("Select &all"), "Ctrl+A");
    selectOne = add("selectOne", tr("Select &only this one"), "Ctrl+D");
    menu.addSeparator();

    into = menu.addMenu(tr("&Mark"));
    for (int count = 0; count < std::ssize(stars); ++count) {
        stars.at(count) = add(QString("stars%1").arg(count),
                              count == 0 ? tr("No stars") : QString(count, u'★'), QString::number(count));
        stars.at(count)->setWhatsThis(tr("Rates the photo. Stars: %1").arg(count));
    }
    into->addSeparator();
    flags = {add("unflag", tr("&Unflag"), "U"), add("pickFlag", tr("&Pick"), "P"),
             add("reject", tr("Re&ject"), "X")};
    into->addSeparator();
    const QStringList labelKeys{"", "6", "7", "8", "9", ""};
    for (int label = 0; label < std::ssize(labels); ++label)
        labels.at(label) = add(QString("label%1").arg(label), labelTitles().at(label), labelKeys.at(label));
    into->addSeparator();
    keywords = add("editKeywords", tr("&Keywords…"), "Ctrl+Shift+K");
    autoAdvance = add("autoAdvance", tr("&Advance after marking"), "A");

    into = menu.addMenu(tr("S&how"));
    showAll = add("showAll", tr("&All photos"), "Ctrl+L");
    onlyPicks = add("onlyPicks", tr("Only &picks"), "Ctrl+Alt+P");
    hideRejects = add("hideRejects", tr("No &rejects"), "Ctrl+Alt+X");
    for (int count = 0; count < std::ssize(leastStars); ++count)
        leastStars.at(count) =
            add(QString("leastStars%1").arg(count),
                count == 0 ? tr("Any rating") : tr("At least %1").arg(QString(count, u'★')),
                QString("Ctrl+Alt+%1").arg(count));
    search = add("searchPhotos", tr("By &name or keyword…"), "/");
    subfolders = add("withSubfolders", tr("With &subfolders"), "Ctrl+Alt+S");
    byTime = add("byTime", tr("In order of capture &time"), "Ctrl+Alt+C");
    into->addSeparator();
    filmstrip = add("showFilmstrip", tr("&Filmstrip"), "F6");
    larger = add("largerCells", tr("&Larger thumbnails"), "Ctrl++; Ctrl+=");
    smaller = add("smallerCells", tr("S&maller thumbnails"), "Ctrl+-");

    into = &menu;
    menu.addSeparator();
    copy = add("copySettings", tr("&Copy settings"), "Ctrl+C");
    copySome = add("copySome", tr("Copy som&e settings…"), "Ctrl+Shift+C");
    paste = add("pasteSettings", tr("&Paste settings"), "Ctrl+V; Ctrl+Shift+V");
    sync = add("sync", tr("&Sync settings…"), "Ctrl+Shift+S");
    nudgeUp = add("nudgeUp", tr("Ra&ise each"), "+; =");
    nudgeDown = add("nudgeDown", tr("&Lower each"), "-");
    nudgeUp->setIconText("+");
    nudgeDown->setIconText("−");
    takeForeign = add("takeForeign", tr("Take over settings from &XMP"), "Ctrl+Shift+X");
    virtualCopy = add("virtualCopy", tr("Make a virt&ual copy"), "Ctrl+'");
    menu.addSeparator();
    trash = add("trash", tr("Move to the t&rash…"), "Ctrl+Del");
    trash->setWhatsThis(tr("Deletes the photo from its folder. It can be brought back."));
    trashRejects = add("trashRejects", tr("Move all re&jects to the trash…"), "Ctrl+Backspace");
    stop = add("stopWork", tr("Stop e&xporting or syncing"), "Ctrl+.");

    for (QAction* action : {autoAdvance, filmstrip, onlyPicks, hideRejects, subfolders, byTime})
        action->setCheckable(true);
    for (QAction* action : {previous, next})
        action->setAutoRepeat(true);
}

} // namespace calotype::gui
