#include "engine/render/crash_guard.h"

#include "engine/core/platform.h"
#include "engine/core/text.h"

namespace calotype {

std::filesystem::path crashNotePath() {
    return dataFolder() / "drivers" / "crashed";
}

std::optional<std::string> lastDriverCrash() {
    std::error_code unreachable;
    if (!std::filesystem::exists(crashNotePath(), unreachable))
        return std::nullopt;
    return message("Calotype crashed inside an OpenCL driver when it last used one, so it is using the CPU.");
}

std::string crashAdvice(const std::string& crash) {
    return message("{} To try the driver again, run \"calotype-cli selftest\".", crash);
}

void forgetDriverCrash() {
    std::error_code unreachable;
    std::filesystem::remove(crashNotePath(), unreachable);
}

} // namespace calotype
