#pragma once

#include <QStringList>

#include <functional>
#include <vector>

class QAction;
class QMainWindow;

namespace calotype::gui {

/// Something that the command search can find and do.
struct Command {
    QString title;
    QString place; ///< Where it is otherwise found, such as its menu.
    QString keys;
    QString help;
    QStringList otherWords; ///< That it answers to, as searchWords() gives them.
    std::function<void()> run;
};

/// An action of the window, and the menus that lead to it. One that has only a key is in none.
struct MenuEntry {
    QAction* action = nullptr;
    QStringList menus;
};
/// In the order of the menus.
std::vector<MenuEntry> menuEntries(const QMainWindow& window);
/// For those of them that can be used now.
std::vector<Command> menuCommands(const QMainWindow& window);

/// Those that answer to the query, the best first. Their help counts only if no name fits.
std::vector<const Command*> findCommands(const std::vector<Command>& commands, const QString& query);

} // namespace calotype::gui
