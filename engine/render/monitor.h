#pragma once

#include <functional>

namespace calotype {

/// Both are optional, and may be called from any worker thread, `cancelled` from several at once.
struct RenderMonitor {
    std::function<bool()> cancelled;
    std::function<void(double fraction)> progress;

    /// Throws Cancelled if the work is no longer wanted.
    void check() const;
    /// Waits, for as long as the work is wanted.
    void await(const std::function<bool()>& ready) const;
};

} // namespace calotype
