#pragma once

#include "engine/document/change.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace calotype {

/// Changes to an edit, checked against the registry. It belongs to no photo.
struct EditFile {
    std::vector<Change> changes;
    bool replacesAll = false; ///< It was a sidecar.
};

/// Reads an edit file, a preset or a sidecar. Throws FileError, which lists valid names and ranges.
EditFile readEditFile(const Registry& registry, const std::filesystem::path& path);

/// The same from text. Throws Error.
EditFile parseEditFile(const Registry& registry, std::string_view json);

/// The complete edit, as an edit file.
std::string editFileText(const Edit& edit);

/// An edit file that names only these changes.
std::string presetText(const std::vector<Change>& changes);

/// Changes to modules that do not apply to the photo have no effect.
Edit applyEditFile(const Registry& registry, const Photo& photo, Edit edit, const EditFile& file);

} // namespace calotype
