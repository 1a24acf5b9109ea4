#pragma once

#include <QtGlobal>

#include <cstddef>
#include <vector>

namespace calotype::gui {

// All that the window knows of X11 and Wayland.

/// Where there is no display, Qt aborts unless it is told to do without one.
bool hasDisplay();
/// What a colour manager has left on X11's root window for that monitor, if anything.
std::vector<std::byte> x11Profile(qsizetype monitor);

} // namespace calotype::gui
