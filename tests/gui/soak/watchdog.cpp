#include "tests/gui/soak/watchdog.h"

#include <iostream>

namespace calotype::test {

Watchdog::Watchdog() : thread_([this](const std::stop_token& stop) { watch(stop); }) {}

void Watchdog::feed(std::string doing) {
    const std::scoped_lock lock(mutex_);
    doing_ = std::move(doing);
    hungry_ = false;
    fed_.notify_one();
}

void Watchdog::watch(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (fed_.wait_for(lock, stop, std::chrono::minutes(2), [this] { return !hungry_; }))
        hungry_ = true;
    if (stop.stop_requested())
        return;
    std::cerr << "The window hangs at " << doing_ << '\n';
    std::abort();
}

} // namespace calotype::test
