#pragma once

#include "app/gui/controls/slider.h"
#include "tests/gui/driver/window_driver.h"

#include <string>
#include <vector>

namespace calotype::test {

/// From a mouse event until the frame that shows it has been painted.
struct TimedMove {
    double ms = 0;
    double engineMs = 0;
    double scale = 1; ///< Of the draft, against the screen's pixels.
    std::string device;
};

double percentile(const std::vector<TimedMove>& moves, double TimedMove::* figure, double share);

/// Drags the pressed slider to the right by `stride` pixels at a time, until its value has changed `count`
/// times or it ends. The next move comes as soon as the last is on the screen.
std::vector<TimedMove> timeMoves(WindowDriver& driver, gui::Slider& slider, QPointF& mouse, int stride,
                                 int count);

/// Throws what the banner says, if that is a problem.
void checkForProblem(WindowDriver& driver);

} // namespace calotype::test
