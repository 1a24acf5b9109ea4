#pragma once

#include "engine/color/output_space.h"
#include "engine/core/photo.h"
#include "engine/graph/whole_picture.h"

#include <functional>

namespace calotype {

struct AssetType;

/// What a module may know while it builds its nodes.
struct Context {
    const Photo& photo;
    const OutputSpace& output;
    /// Pixels of the module's input for each pixel of the full-size picture. Below 1 in drafts, where
    /// lengths must shrink with it, and where a raw comes as RGB and not as a mosaic.
    double scale = 1;
    /// Whether the result is rounded to 8 bits and seen pixel for pixel.
    bool wantsDither = false;
    /// The version of the module that the edit was made with, and must still look like.
    int version = 1;
    /// Whether a module of the ToneMap stage runs. If none does, light above 1 clips.
    bool isToneMapped = false;
    /// Adds the nodes that it needs, so call it only to use it. It is empty in the Output stage.
    std::function<WholePicture()> wholePicture;
    /// An export fails for a file that cannot be loaded. A preview goes on, and the window marks the module.
    bool needsEveryAsset = true;

    /// What the value of an Asset parameter names, or null.
    template <class Contents>
    std::shared_ptr<const Contents> asset(const std::string& path) const {
        return std::static_pointer_cast<const Contents>(assetOfType(Contents::type, path));
    }
    std::shared_ptr<const void> assetOfType(const AssetType& type, const std::string& path) const;
};

} // namespace calotype
