#pragma once

class QWidget;

namespace calotype::gui {

class Workbench;

/// The menu's ways to sweep a slider and to view a module alone. They act on the slider with the keyboard's
/// focus, or else on the module that was last dragged.
void addTuningActions(Workbench& workbench, QWidget& window);

} // namespace calotype::gui
