#pragma once

#include <QAction>
#include <QCoreApplication>

#include <array>

class QMenu;

namespace calotype::gui {

enum class CompareMode { Split, SideBySide, Flicker, Heat };

/// The compare view's keys, buttons and menu entries. Each is named "compare" and what its member is.
struct CompareActions {
    /// Adds them to the window and to the menu.
    CompareActions(QWidget& window, QMenu& menu);

    QAction* mode(CompareMode which) const { return modes.at(static_cast<std::size_t>(which)); }

    QAction *toggle, *steps;
    /// All the others, whose keys are free for other uses while the view is closed.
    QActionGroup* inView;
    std::array<QAction*, 4> modes{};
    QAction *flip, *swap, *worst, *moreGain, *lessGain, *fitGain, *leave;

    Q_DECLARE_TR_FUNCTIONS(CompareActions)
};

} // namespace calotype::gui
