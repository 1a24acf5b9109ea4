#include "engine/render/failure.h"

namespace calotype {

std::string DeviceFailure::summary() const {
    std::string what = call.empty() ? error : message("{} gave {}", call, error);
    return module.empty() ? what : message("{} in {}", what, module);
}

std::string DeviceFailure::details() const {
    std::string text;
    const auto add = [&](const std::string& label, const std::string& value) {
        if (!value.empty())
            text += label + ": " + value + '\n';
    };
    add(message("Module"), module);
    add(message("Kernel"), kernel);
    add(message("Call"), call);
    add(message("Error"), code == 0 ? error : fmt::format("{} ({})", error, code));
    add(message("Device"), device);
    add(message("Driver"), driver);
    if (!buildLog.empty())
        text += message("Build log") + ":\n" + buildLog + (buildLog.ends_with('\n') ? "" : "\n");
    return text;
}

} // namespace calotype
