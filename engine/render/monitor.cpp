#include "engine/render/monitor.h"

#include "engine/core/error.h"

#include <thread>

namespace calotype {

void RenderMonitor::check() const {
    if (cancelled && cancelled())
        throw Cancelled();
}

void RenderMonitor::await(const std::function<bool()>& ready) const {
    while (!ready()) {
        check();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace calotype
