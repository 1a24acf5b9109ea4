#include "app/gui/help/command.h"

#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/word_search.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

#include <algorithm>
#include <map>

namespace calotype::gui {

namespace {

void gatherEntries(const QWidget& menu, const QStringList& path, std::vector<MenuEntry>& entries) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action))
            gatherEntries(*inner, path + QStringList(withoutMnemonic(inner->title())), entries);
        else if (!action->isSeparator() && std::ranges::count(entries, action, &MenuEntry::action) == 0)
            entries.push_back({action, path});
    }
}

enum class CommandFit { WholeTitle, StartOfTitle, Title, Names, Help, None };

CommandFit fitOf(const Command& command, const QStringList& query) {
    const QStringList title = searchWords(command.title);
    if (title == query && !query.isEmpty())
        return CommandFit::WholeTitle;
    if (title.join(' ').startsWith(query.join(' ')))
        return CommandFit::StartOfTitle;
    if (answersToAll(title, query))
        return CommandFit::Title;
    const QStringList names = title + searchWords(command.place) + command.otherWords;
    if (answersToAll(names, query))
        return CommandFit::Names;
    return answersToAll(names + searchWords(command.help), query) ? CommandFit::Help : CommandFit::None;
}

} // namespace

std::vector<MenuEntry> menuEntries(const QMainWindow& window) {
    std::vector<MenuEntry> entries;
    gatherEntries(*window.menuBar(), {}, entries);
    for (QAction* action : window.findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty() && std::ranges::count(entries, action, &MenuEntry::action) == 0)
            entries.push_back({action, {}});
    }
    return entries;
}

std::vector<Command> menuCommands(const QMainWindow& window) {
    std::vector<Command> commands;
    for (const auto& [action, menus] : menuEntries(window)) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        if (!action->isEnabled() || (menus.isEmpty() && owner != nullptr && !owner->isVisible()))
            continue;
        commands.push_back({.title = withoutMnemonic(action->text()),
                            .place = menus.join(" ▸ "),
                            .keys = keysOf(*action),
                            .help = action->whatsThis(),
                            .run = [kept = QPointer(action)] {
                                if (kept != nullptr)
                                    kept->trigger();
                            }});
    }
    return commands;
}

std::vector<const Command*> findCommands(const std::vector<Command>& commands, const QString& query) {
    const QStringList words = searchWords(query);
    if (words.isEmpty() && !query.trimmed().isEmpty())
        return {};
    std::map<CommandFit, std::vector<const Command*>> byFit;
    for (const Command& command : commands)
        byFit[fitOf(command, words)].push_back(&command);
    std::vector<const Command*> found;
    for (const auto& [fit, each] : byFit) {
        if (fit < CommandFit::Help || (fit == CommandFit::Help && found.empty()))
            found.insert(found.end(), each.begin(), each.end());
    }
    return found;
}

} // namespace calotype::gui
