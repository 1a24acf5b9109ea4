#pragma once

#include <vector>

class QWidget;

namespace calotype::gui {

/// The controls in sight within `area`, in reading order. Among them are the buttons and lists that never
/// take the keyboard by themselves, since it should stay with the last slider.
std::vector<QWidget*> controlsInSight(const QWidget& area);

/// Gives the keyboard to the window's next control, or with -1 to the one before, and rings it. From there
/// Tab and Shift+Tab go on, Enter or Space presses a button, and Esc ends the tour.
void continueTour(QWidget& window, int direction);
/// Gives the keyboard to a control that the user has asked for by name.
void focusFromSearch(QWidget& control);

} // namespace calotype::gui
