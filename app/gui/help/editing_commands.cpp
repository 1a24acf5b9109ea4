#include "app/gui/help/editing_commands.h"

#include "app/gui/editor/editor.h"
#include "app/gui/panels/module_list.h"
#include "app/gui/presets/preset_shelf.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/word_search.h"
#include "engine/document/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace calotype::gui {

std::vector<Command> moduleCommands(const Editor& editor, ModuleList& list,
                                    const std::function<void()>& showList) {
    std::vector<Command> commands;
    std::vector<Command> rareControls; // Last, so that "noise" finds a module before another one's slider.
    std::vector<const Instance*> instances = list.listedInstances();
    std::ranges::stable_partition(
        instances, [&](const Instance* each) { return editor.registry().find(each->id)->isEveryday; });
    for (const Instance* instance : instances) {
        const Module& module = *editor.registry().find(instance->id);
        const QString title = toQt(instanceTitle(editor.registry(), instance->id, instance->name));
        const auto goingTo = [&](std::string_view key) {
            return [&list, showList, name = instance->name, key] {
                showList();
                list.goTo(name, key);
            };
        };
        commands.push_back({.title = title,
                            .place = list.sectionTitle(*instance),
                            .help = tableText(module.help),
                            .otherWords = tableWords({module.id, module.title, module.aliases}),
                            .run = goingTo({})});
        std::vector<Command>& controls = module.isEveryday ? commands : rareControls;
        for (const Param& param : module.params) {
            const auto* real = std::get_if<Float>(&param);
            if (titleOf(param) != module.title)
                controls.push_back({.title = tableText(titleOf(param)),
                                    .place = title,
                                    .help = tableText(helpOf(param)),
                                    .otherWords = tableWords(
                                        {keyOf(param), titleOf(param), real != nullptr ? real->aliases : ""}),
                                    .run = goingTo(keyOf(param))});
        }
    }
    commands.insert(commands.end(), rareControls.begin(), rareControls.end());
    return commands;
}

std::vector<Command> presetCommands(PresetShelf& shelf) {
    std::vector<Command> commands;
    for (const Preset& preset : shelf.presets()) {
        if (preset.problem.empty())
            commands.push_back({.title = presetTitle(preset),
                                .place = QCoreApplication::translate("Commands", "Apply a preset"),
                                .help = preset.isBuiltIn() ? tableText(preset.description) : QString(),
                                .run = [&shelf, preset] {
                                    shelf.apply(preset);
                                }});
    }
    return commands;
}

} // namespace calotype::gui
