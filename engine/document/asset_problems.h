#pragma once

#include "engine/document/edit.h"

namespace calotype {

/// A file that an instance needs is missing or damaged.
struct AssetProblem {
    std::string instance;
    std::string text; ///< Names the file and the cause.

    bool operator==(const AssetProblem&) const = default;
};

/// Loads the files of all that is switched on, which may take a while.
std::vector<AssetProblem> assetProblems(const Registry& registry, const Photo& photo, const Edit& edit);

} // namespace calotype
