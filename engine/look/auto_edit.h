#pragma once

#include "engine/document/edit_file.h"

namespace calotype {

/// What Auto changes in this edit, for applyEditFile(). Each module that can set itself starts from its
/// default look and has its turn, in pipeline order, so doing it twice changes nothing more.
EditFile autoChanges(const Registry& registry, const Photo& photo, Edit edit);

} // namespace calotype
