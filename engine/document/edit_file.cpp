#include "engine/document/edit_file.h"

#include "engine/assets/asset.h"
#include "engine/core/error.h"
#include "engine/document/shadowed_copies.h"
#include "engine/document/stored_file.h"
#include "engine/document/validation.h"
#include "engine/io/file.h"

namespace calotype {

namespace {

void anchorAssets(const Registry& registry, Change& change, const std::string& folder) {
    const Module* module = registry.find(change.id);
    for (const auto& [key, value] : Values(change.values)) {
        const auto* path = std::get_if<std::string>(&value);
        if (module && path && std::get_if<Asset>(module->param(key)))
            change.values.set(key, anchoredAssetPath(*path, folder));
    }
}

} // namespace

EditFile readEditFile(const Registry& registry, const std::filesystem::path& path) {
    const std::string text = readFile(path);
    try {
        EditFile file = parseEditFile(registry, text);
        for (Change& change : file.changes)
            anchorAssets(registry, change, path.parent_path());
        return file;
    } catch (const Error& failure) {
        throw FileError(path, failure.what());
    }
}

EditFile parseEditFile(const Registry& registry, std::string_view json) {
    StoredFile stored = parseStoredFile(json);
    renameShadowedCopies(registry, stored);
    EditFile file{.changes = std::move(stored.modules), .replacesAll = stored.history.has_value()};
    for (const Change& change : file.changes) {
        // People write edit files, so there an unknown name is most likely a slip.
        const bool harmless = !*change.enabled && registry.find(change.id) == nullptr;
        if (file.replacesAll || harmless)
            checkKnownParts(registry, change);
        else
            checkChange(registry, change);
    }
    return file;
}

std::string editFileText(const Edit& edit) {
    return presetText(wholeChanges(edit));
}

std::string presetText(const std::vector<Change>& changes) {
    return storedFileText({.modules = changes});
}

Edit applyEditFile(const Registry& registry, const Photo& photo, Edit edit, const EditFile& file) {
    if (file.replacesAll)
        edit = {};
    for (Change change : file.changes) {
        const Module* module = registry.find(change.id);
        if (module && !module->appliesTo(photo))
            continue;
        const Instance* existing = edit.find(change.name);
        if (existing && existing->id != change.id)
            throw UsageError(message("{} cannot be named {}: a copy of {} has that name", change.id,
                                     change.name, existing->id));
        if (module && !existing && !file.replacesAll)
            change.version = change.version.value_or(module->version);
        applyChange(edit, change);
    }
    return completeEdit(registry, photo, edit);
}

} // namespace calotype
