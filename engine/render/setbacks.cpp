#include "engine/render/setbacks.h"

#include <utility>

namespace calotype {

void Setbacks::add(DeviceFailure failure, Remedy remedy) {
    if (remedy > remedy_)
        gravest_ = failures_.size();
    escalate(remedy);
    failures_.push_back(std::move(failure));
}

DeviceNotice Setbacks::take() {
    DeviceNotice notice{.failures = std::exchange(failures_, {})};
    if (notice.failures.empty())
        return notice;
    const std::string cause = notice.failures[std::exchange(gravest_, 0)].summary();
    switch (std::exchange(remedy_, Remedy::Unfused)) {
    case Remedy::Unfused:
        notice.text = message(
            "An OpenCL kernel did not build ({}). Its parts run one by one; pictures are not affected.",
            cause);
        break;
    case Remedy::LessMemory:
        if (!std::exchange(toldOfMemory_, true))
            notice.text = message("The OpenCL device ran short of memory ({}). It now works in less; "
                                  "pictures are not affected.",
                                  cause);
        break;
    case Remedy::ModuleOnCpu:
        notice.text = message("An OpenCL kernel did not build ({}). Modules that use it run on the CPU; "
                              "pictures are not affected.",
                              cause);
        break;
    case Remedy::SetAside:
        notice.text = message("The OpenCL device failed its self-test ({}). What failed is set aside, but "
                              "pictures that it has made so far may be wrong.",
                              cause);
        break;
    case Remedy::AllOnCpu:
        notice.text =
            message("OpenCL failed ({}). The CPU has taken over; pictures are not affected.", cause);
        break;
    }
    return notice;
}

} // namespace calotype
