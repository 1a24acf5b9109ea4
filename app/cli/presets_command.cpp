#include "app/cli/commands.h"
#include "app/cli/json_records.h"
#include "engine/core/strings.h"
#include "engine/core/text.h"
#include "engine/document/preset_library.h"
#include "modules/builtin.h"
#include "modules/builtin_presets.h"

namespace calotype::cli {

namespace {

std::vector<std::string> instancesIn(const Preset& preset) {
    std::vector<std::string> names(preset.file.changes.size());
    std::ranges::transform(preset.file.changes, names.begin(), &Change::name);
    return names;
}

Json presetRecord(const Preset& preset) {
    return {{"name", preset.name},
            {"file", orNull(preset.path.string())},
            {"description", orNull(preset.description)},
            {"modules", instancesIn(preset)},
            {"problem", orNull(preset.problem)}};
}

std::string presetLine(const Preset& preset) {

    return fmt::format("{:<20}  {}\n", preset.name,
                       preset.isBuiltIn() ? message(preset.description) : joined(instancesIn(preset), ", "));
}

} // namespace

ExitStatus runPresets(bool json) {
    ExitStatus status = ExitStatus::Done;
    Json records = Json::array();
    std::string lines;
    for (const Preset& preset : PresetLibrary(builtinModules(), builtinPresets()).list()) {
        records.push_back(presetRecord(preset));
        if (preset.problem.empty()) {
            lines += presetLine(preset);
        } else {
            printMessage(preset.problem);
            status = ExitStatus::Failed;
        }
    }
    printResult(json ? printed(records) : lines);
    return status;
}

} // namespace calotype::cli
