#include "tests/bench/timed_drag.h"

#include "app/gui/widgets/banner.h"
#include "engine/core/error.h"
#include "engine/core/stopwatch.h"

#include <algorithm>
#include <cmath>

namespace calotype::test {

double percentile(const std::vector<TimedMove>& moves, double TimedMove::* figure, double share) {
    std::vector<double> sorted(moves.size());
    std::ranges::transform(moves, sorted.begin(), figure);
    std::ranges::sort(sorted);
    return sorted.at(static_cast<std::size_t>(std::max(std::ceil(share * sorted.size()), 1.0)) - 1);
}

std::vector<TimedMove> timeMoves(WindowDriver& driver, gui::Slider& slider, QPointF& mouse, int stride,
                                 int count) {
    gui::Canvas& canvas = driver.canvas();
    TimedMove latest;
    const QObject listener;
    QObject::connect(&canvas.preview(), &gui::Preview::frameArrived, &listener, [&](const Frame& frame) {
        latest = {.engineMs = frame.timing.pipelineMs,
                  .scale = static_cast<double>(frame.whole.width) / canvas.placement().picture.width(),
                  .device = frame.timing.deviceName};
    });

    std::vector<TimedMove> moves;
    while (std::ssize(moves) < count && mouse.x() + stride < slider.width()) {
        const std::uint64_t previous = canvas.preview().wanted();
        mouse.rx() += stride;
        const Stopwatch clock;
        moveTo(slider, mouse);
        if (canvas.preview().wanted() == previous)
            continue;
        waitUntil([&] { return canvas.painted() == canvas.preview().wanted(); });
        latest.ms = clock.milliseconds();
        moves.push_back(latest);
    }
    return moves;
}

void checkForProblem(WindowDriver& driver) {
    auto& banner = child<gui::Banner>(driver.window());
    if (banner.hasProblem())
        throw Error(banner.text().toStdString());
    banner.dismiss();
}

} // namespace calotype::test
