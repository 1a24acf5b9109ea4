#pragma once

#include "engine/document/edit.h"

namespace calotype {

/// A file that an instance needs is missing or damaged.
struct AssetProblem {
    std::string instance;
    std::string text; ///< Names the file and the cause.

    bool operator==(const AssetProblem&) const = default;
};

struct AssetUse {
    std::string instance;
    const AssetType* type = nullptr;
    std::string path; ///< In full.
};

/// The files of all that is switched on.
std::vector<AssetUse> assetUses(const Registry& registry, const Photo& photo, const Edit& edit);

/// Loads those, which may take a while.
std::vector<AssetProblem> assetProblems(const Registry& registry, const Photo& photo, const Edit& edit);

} // namespace calotype
