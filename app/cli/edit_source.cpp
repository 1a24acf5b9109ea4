#include "app/cli/edit_source.h"

#include "app/cli/console.h"
#include "engine/core/error.h"
#include "engine/document/preset_library.h"
#include "engine/document/setting.h"
#include "engine/look/auto_edit.h"
#include "engine/schedule/views.h"
#include "engine/video/pipe.h"
#include "modules/builtin.h"
#include "modules/builtin_presets.h"

#include <algorithm>

namespace calotype::cli {

namespace {

/// Whether the setting may be for a duplicate, which only a photo's own edit can tell.
bool mayNameDuplicate(std::string_view setting) {
    const std::string_view name = setting.substr(0, setting.find('.'));
    const Module* module = builtinModules().find(name.substr(0, name.rfind('_')));
    return module != nullptr && module->presence == Presence::Repeatable &&
           builtinModules().find(name) == nullptr;
}

void requirePicker(const std::string& name, const Edit& known) {
    const Instance* duplicate = known.find(name);
    if (const Module* module = builtinModules().find(duplicate ? duplicate->id : name);
        module && module->picker.givesValues())
        return;
    std::string valid;
    for (const Module* module : builtinModules()) {
        if (module->picker.givesValues())
            valid += (valid.empty() ? "" : ", ") + std::string(module->id);
    }
    throw UsageError(message("--pick {}: the modules with a picker are {}", name, valid));
}

/// On the CPU, so that the values are the same whichever device develops the photo.
Edit withPicked(const std::string& name, Edit edit, const std::shared_ptr<const Photo>& photo) {
    Renderer renderer(builtinModules(), {.device = {.kind = DeviceChoice::Kind::Cpu}});
    try {
        const Values values = runPicker(builtinModules(), renderer,
                                        {.photo = photo, .edit = edit, .space = outputSpace("srgb")}, name);
        Instance& picked = *edit.find(name);
        setValues(*builtinModules().find(picked.id), picked, values);
    } catch (const Error& error) {
        throw FileError(photo->path, message("--pick {}: {}", name, error.what()));
    }
    return edit;
}

} // namespace

EditSource::EditSource(EditOptions options, const std::vector<std::string>& photos)
    : options_(std::move(options)) {
    for (const std::string& name : options_.presets) {
        const Preset preset = PresetLibrary(builtinModules(), builtinPresets()).find(name);
        files_.push_back(preset.file);
        if (options_.presets.size() == 1 && options_.files.empty() && options_.settings.empty() &&
            options_.picks.empty() && !options_.automatic)
            onlyPreset_ = preset.name;
    }
    for (const std::string& path : options_.files)
        files_.push_back(readEditFile(builtinModules(), path));
    for (const std::string& setting : options_.settings) {
        const bool namesModule = builtinModules().find(setting.substr(0, setting.find('.'))) != nullptr;
        if (!mayNameDuplicate(setting))
            parseSetting(builtinModules(), namesModule ? Edit() : namedInstances(photos), setting);
    }
    for (const std::string& name : options_.picks)
        requirePicker(name, builtinModules().find(name) ? Edit() : namedInstances(photos));
}

Edit EditSource::namedInstances(const std::vector<std::string>& photos) const {
    Edit all;
    const auto addNames = [&all](const EditFile& file) {
        for (const Change& change : file.changes)
            applyChange(all, {.id = change.id, .name = change.name});
    };
    std::ranges::for_each(files_, addNames);
    if (options_.start != Start::Sidecar)
        return all;
    for (const std::string& photo : photos) {
        try {
            addNames(readEditFile(builtinModules(), sidecarPath(photo)));
        } catch (const FileError&) {
            continue; // It has none, or a damaged one, which is reported when the photo's turn comes.
        }
    }
    return all;
}

Edit EditSource::editFor(const std::shared_ptr<const Photo>& photo) const {
    const Registry& registry = builtinModules();
    Edit edit;
    if (options_.start == Start::Sidecar && photo->path != standardStream)
        edit = openWholeDocument(photo).document.edit();
    else
        edit =
            options_.start == Start::Neutral ? neutralEdit(registry, *photo) : defaultEdit(registry, *photo);
    edit = appliedOver(std::move(edit), photo);
    printNotices(photo->path, editNotices(registry, edit));
    return edit;
}

Edit EditSource::appliedOver(Edit edit, const std::shared_ptr<const Photo>& photo) const {
    const Registry& registry = builtinModules();
    for (const EditFile& file : files_)
        edit = applyEditFile(registry, *photo, std::move(edit), file);
    if (options_.automatic)
        edit = applyEditFile(registry, *photo, edit, autoChanges(registry, *photo, edit));
    EditFile settings;
    for (const std::string& setting : options_.settings)
        settings.changes.push_back(parseSetting(registry, edit, setting));
    edit = applyEditFile(registry, *photo, std::move(edit), settings);
    for (const std::string& name : options_.picks)
        edit = withPicked(name, std::move(edit), photo);
    return edit;
}

OpenedDocument openWholeDocument(const std::shared_ptr<const Photo>& photo) {
    OpenedDocument opened = openDocument(builtinModules(), photo);
    if (!opened.problem.empty())
        throw FileError(photo->path, message("its edit cannot be used: {}", opened.problem));
    return opened;
}

} // namespace calotype::cli
