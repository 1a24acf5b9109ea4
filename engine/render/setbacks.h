#pragma once

#include "engine/render/failure.h"

#include <algorithm>

namespace calotype {

/// Gathers what goes wrong on the way to a picture, so that the user hears of it in one message.
class Setbacks {
public:
    /// What was done about a failure, from the mildest on.
    enum class Remedy { Unfused, LessMemory, ModuleOnCpu, SetAside, AllOnCpu };

    void add(DeviceFailure failure, Remedy remedy);
    /// The failures so far turn out to need more.
    void escalate(Remedy remedy) { remedy_ = std::max(remedy_, remedy); }
    bool empty() const { return failures_.empty(); }

    /// Tells of all since the last call. Its text is empty if there is no news: memory was short before.
    DeviceNotice take();

private:
    std::vector<DeviceFailure> failures_;
    std::size_t gravest_ = 0;
    Remedy remedy_ = Remedy::Unfused;
    bool toldOfMemory_ = false;
};

} // namespace calotype
