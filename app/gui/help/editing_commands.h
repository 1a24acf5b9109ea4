#pragma once

#include "app/gui/help/command.h"

namespace calotype::gui {

class Editor;
class ModuleList;
class PresetShelf;

/// One for each module and each of its parameters, which goes to its control after calling `showList`.
std::vector<Command> moduleCommands(const Editor& editor, ModuleList& list,
                                    const std::function<void()>& showList);
/// Each applies one.
std::vector<Command> presetCommands(PresetShelf& shelf);

} // namespace calotype::gui
