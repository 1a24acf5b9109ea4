#include "engine/document/asset_problems.h"

#include "engine/assets/asset.h"
#include "engine/core/error.h"

#include <filesystem>

namespace calotype {

std::vector<AssetUse> assetUses(const Registry& registry, const Photo& photo, const Edit& edit) {
    std::vector<AssetUse> uses;
    const std::string folder = std::filesystem::path(photo.path).parent_path();
    for (const Instance& instance : edit.instances) {
        const Module* module = registry.find(instance.id);
        if (!instance.enabled || module == nullptr || !module->appliesTo(photo))
            continue;
        for (const Param& param : module->params) {
            const auto* asset = std::get_if<Asset>(&param);
            if (asset != nullptr && !instance.values.choice(asset->key).empty())
                uses.push_back({instance.name, asset->type,
                                anchoredAssetPath(instance.values.choice(asset->key), folder)});
        }
    }
    return uses;
}

std::vector<AssetProblem> assetProblems(const Registry& registry, const Photo& photo, const Edit& edit) {
    std::vector<AssetProblem> problems;
    for (const AssetUse& use : assetUses(registry, photo, edit)) {
        try {
            loadAsset(*use.type, photo, use.path);
        } catch (const FileError& error) {
            problems.push_back({use.instance, error.what()});
        }
    }
    return problems;
}

} // namespace calotype
