#include "app/cli/completion.h"

#include "app/cli/reports.h"
#include "engine/color/output_space.h"
#include "engine/core/strings.h"
#include "engine/document/preset_library.h"
#include "engine/export/export_presets.h"
#include "modules/builtin.h"
#include "modules/builtin_presets.h"

namespace calotype::cli {

namespace {

using Candidates = std::vector<std::string>;

template <class Words>
Candidates candidatesAmong(const Words& words) {
    return {words.begin(), words.end()};
}

template <class Presets>
Candidates usableNamesOf(const Presets& presets) {
    Candidates names;
    for (const auto& preset : presets) {
        if (preset.problem.empty())
            names.push_back(preset.name);
    }
    return names;
}

/// One part of M.K=V at a time, so that the list stays short.
Candidates settingCandidates(std::string_view typed) {
    Candidates found;
    const std::size_t dot = typed.find('.');
    if (dot == std::string_view::npos) {
        for (const Module* module : builtinModules())
            found.push_back(fmt::format("{}.", module->id));
        return found;
    }
    const Module* module = builtinModules().find(typed.substr(0, dot));
    if (module == nullptr)
        return found;
    const auto offer = [&](std::string_view key, const std::vector<std::string_view>& values) {
        const std::string start = fmt::format("{}.{}=", module->id, key);
        if (!typed.starts_with(start)) {
            found.push_back(start);
            return;
        }
        for (const std::string_view value : values)
            found.push_back(start + std::string(value));
    };
    const std::vector<std::string_view> truths{"true", "false"};
    for (const Param& param : module->params)
        offer(keyOf(param), std::holds_alternative<Bool>(param) ? truths : summaryOf(param).choices);
    if (module->presence != Presence::Required)
        offer("enabled", truths);
    return found;
}

/// For a list with commas, of which the last is being typed.
Candidates moduleCandidates(std::string_view typed, bool needsPicker) {
    const std::string_view earlier = typed.substr(0, typed.rfind(',') + 1);
    Candidates found;
    for (const Module* module : builtinModules()) {
        if (!needsPicker || module->picker.givesValues())
            found.push_back(fmt::format("{}{}", earlier, module->id));
    }
    return found;
}

Candidates valueCandidates(const CLI::Option& option, std::string_view typed) {
    const std::string name = option.get_name();
    if (name == "--set" || name == "--vary")
        return settingCandidates(typed);
    if (name == "--only" || name == "--pick")
        return moduleCandidates(typed, name == "--pick");
    if (name == "--preset")
        return usableNamesOf(PresetLibrary(builtinModules(), builtinPresets()).list());
    if (name == "--export-preset")
        return usableNamesOf(exportPresets());
    if (name == "--profile")
        return candidatesAmong(outputSpaceNames());
    if (name == "--sharpen-for")
        return candidatesAmong(Sharpening::mediumWords);
    // Listing the devices would start their drivers, which takes too long for a key press.
    if (name == "--device" || name == "--against")
        return {"auto", "cpu", "opencl"};
    const std::string form = option.get_type_name();
    return form.find('|') == std::string::npos ? Candidates() : candidatesAmong(partsBetween('|', form));
}

Candidates optionCandidates(const CLI::App& command) {
    Candidates found;
    for (const CLI::Option* option : listedOptions(command)) {
        if (!option->get_positional())
            found.push_back(option->get_name());
    }
    return found;
}

Candidates candidatesAfter(const CLI::App& program, const std::vector<std::string>& words) {
    const std::string& typed = words.back();
    const std::vector<const CLI::App*> commands = listedCommands(program);
    if (words.size() == 1) {
        Candidates found = typed.starts_with('-') ? optionCandidates(program) : Candidates();
        for (const CLI::App* command : commands)
            found.push_back(command->get_name());
        return found;
    }
    const auto command =
        std::ranges::find(commands, words.front(), [](const CLI::App* named) { return named->get_name(); });
    if (command == commands.end())
        return {};
    const std::string& previous = words[words.size() - 2];
    for (const CLI::Option* option : listedOptions(**command)) {
        if (option->get_items_expected_max() > 0 && previous.starts_with('-') && option->check_name(previous))
            return valueCandidates(*option, typed);
    }
    return typed.starts_with('-') ? optionCandidates(**command) : Candidates();
}

} // namespace

std::vector<std::string> completionsOf(const CLI::App& program, const std::vector<std::string>& words) {
    if (words.empty())
        return {};
    Candidates found = candidatesAfter(program, words);
    std::erase_if(found, [&](const std::string& candidate) { return !candidate.starts_with(words.back()); });
    return found;
}

} // namespace calotype::cli
