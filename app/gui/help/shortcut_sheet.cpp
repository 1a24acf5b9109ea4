#include "app/gui/help/shortcut_sheet.h"

#include "app/gui/help/command.h"
#include "app/gui/style/theme.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/tight_column.h"

#include <QAction>
#include <QMainWindow>
#include <QScreen>
#include <QTextBrowser>

#include <algorithm>
#include <array>
#include <numeric>

namespace calotype::gui {

namespace {

struct KeyGroup {
    QString title;
    std::vector<std::pair<QString, QString>> rows; ///< What is done, and by which keys.
};

std::vector<KeyGroup> groupsOfActions(const QMainWindow& window) {
    std::vector<KeyGroup> groups;
    for (const auto& [action, menus] : menuEntries(window)) {
        if (action->shortcut().isEmpty())
            continue;
        const QString title = menus.isEmpty() ? ShortcutSheet::tr("Tools") : menus.join(" ▸ ");
        auto group = std::ranges::find(groups, title, &KeyGroup::title);
        if (group == groups.end())
            group = groups.insert(group, KeyGroup{title, {}});
        group->rows.emplace_back(withoutMnemonic(action->text()), keysOf(*action));
    }
    return groups;
}

std::vector<KeyGroup> groupsOfControls() {
    const auto key = [](QKeyCombination combination) {
        return QKeySequence(combination).toString(QKeySequence::NativeText);
    };
    return {{ShortcutSheet::tr("On a slider"),
             {{ShortcutSheet::tr("One step; with Shift, ten"), "←  →"},
              {ShortcutSheet::tr("Type a value"), key(Qt::Key_Return)}}},
            {ShortcutSheet::tr("On a curve"),
             {{ShortcutSheet::tr("Next point"), key(Qt::Key_Space)},
              {ShortcutSheet::tr("Move the point"), "←  →  ↑  ↓"},
              {ShortcutSheet::tr("Add a point"), key(Qt::Key_Return)},
              {ShortcutSheet::tr("Remove the point"), key(Qt::Key_Delete)}}},
            {ShortcutSheet::tr("On the picture"),
             {{ShortcutSheet::tr("Previous or next photo"), "←  →"},
              {ShortcutSheet::tr("Hold to pan within a tool"), key(Qt::Key_Space)}}}};
}

QString groupHtml(const KeyGroup& group) {
    QString html = QString("<tr><td colspan=2 style='padding-top: 14px; color: %1'><b>%2</b></td></tr>")
                       .arg(theme::bright.name(), group.title.toHtmlEscaped());
    for (const auto& [deed, keys] : group.rows)
        html += QString("<tr><td>%1</td><td align=right style='white-space: pre; color: %2'>%3</td></tr>")
                    .arg(deed.toHtmlEscaped(), theme::accent.name(), keys.toHtmlEscaped());
    return html;
}

/// In columns of about equal length.
QString sheetHtml(const std::vector<KeyGroup>& groups) {
    constexpr std::size_t columns = 4;
    const auto linesOf = [](const KeyGroup& group) {
        return group.rows.size() + 2;
    };
    const std::size_t lines =
        std::transform_reduce(groups.begin(), groups.end(), std::size_t{0}, std::plus(), linesOf);
    std::array<QString, columns> cells;
    std::size_t written = 0;
    for (const KeyGroup& group : groups) {
        cells.at((written + linesOf(group) / 2) * columns / lines) += groupHtml(group);
        written += linesOf(group);
    }
    QString html;
    for (const QString& cell : cells)
        html +=
            "<td width=25% style='padding: 0 14px'><table width=100% cellspacing=2>" + cell + "</table></td>";
    return "<table width=100%><tr>" + html + "</tr></table>";
}

} // namespace

ShortcutSheet::ShortcutSheet(QMainWindow& window) : QDialog(&window) {
    setWindowTitle(tr("Keyboard shortcuts"));
    std::vector<KeyGroup> groups = groupsOfActions(window);
    std::ranges::move(groupsOfControls(), std::back_inserter(groups));
    auto* page = new QTextBrowser(this);
    page->setObjectName("shortcuts");
    page->setAccessibleName(windowTitle());
    page->setHtml(sheetHtml(groups));
    tightColumn(this)->addWidget(page);
    resize(QSize(1320, 860).boundedTo(screen()->availableSize() * 0.92));
}

} // namespace calotype::gui
