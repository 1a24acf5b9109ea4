#pragma once

#include "engine/document/stored_file.h"

namespace calotype {

/// A copy of a module may have been given a name, such as "sharpen", that a later release made the id of
/// another module. Renames it to "sharpen_copy", in the edit and in all of its history.
void renameShadowedCopies(const Registry& registry, StoredFile& file);

} // namespace calotype
