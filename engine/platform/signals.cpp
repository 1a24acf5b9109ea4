#include "engine/platform/signals.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace calotype {

namespace {

std::atomic<int> deferredSignal = 0;

} // namespace

void deferEndingSignals() {
    struct sigaction defer{};
    defer.sa_handler = [](int signal) {
        deferredSignal = signal;
    };
    defer.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited{};
        // What nohup has set to be ignored stays so.
        if (sigaction(signal, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(signal, &defer, nullptr);
    }
}

bool hasDeferredSignal() {
    return deferredSignal != 0;
}

void raiseDeferredSignal() {
    std::signal(deferredSignal, SIG_DFL);
    std::raise(deferredSignal);
}

void surviveClosedPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace calotype
