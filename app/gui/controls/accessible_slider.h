#pragma once

namespace calotype::gui {

/// Lets screen readers read and set each Slider.
void makeSlidersAccessible();

} // namespace calotype::gui
