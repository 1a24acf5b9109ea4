#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace calotype::test {

/// Ends the process if it is not fed for two minutes: a window that hangs cannot fail its own test.
class Watchdog {
public:
    Watchdog();

    /// `doing` is printed if this was the last meal.
    void feed(std::string doing);

private:
    void watch(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any fed_;
    std::string doing_;
    bool hungry_ = true;
    std::jthread thread_;
};

} // namespace calotype::test
