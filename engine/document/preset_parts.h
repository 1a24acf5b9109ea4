#pragma once

#include "engine/document/change.h"

namespace calotype {

/// What one instance of an edit would put into a preset.
struct PresetPart {
    Change change;
    bool changed = false;    ///< It differs from the default look.
    bool ofThePhoto = false; ///< Like a crop or a white balance, it seldom suits another photo.

    bool isSuggested() const { return changed && !ofThePhoto; }
};

/// A part for each instance that this version knows. Values that were measured in the photo, such as its
/// noise, are left out unless the user has changed them, or the module has no others.
std::vector<PresetPart> presetParts(const Registry& registry, const Photo& photo, const Edit& edit,
                                    const Edit& defaultLook);

} // namespace calotype
