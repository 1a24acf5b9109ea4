#include "engine/document/asset_problems.h"

#include "engine/assets/asset.h"
#include "engine/core/error.h"

namespace calotype {

std::vector<AssetProblem> assetProblems(const Registry& registry, const Photo& photo, const Edit& edit) {
    std::vector<AssetProblem> problems;
    for (const Instance& instance : edit.instances) {
        const Module* module = registry.find(instance.id);
        if (!instance.enabled || module == nullptr || !module->appliesTo(photo))
            continue;
        for (const Param& param : module->params) {
            try {
                if (const auto* asset = std::get_if<Asset>(&param))
                    loadAsset(*asset->type, photo, instance.values.choice(asset->key));
            } catch (const FileError& error) {
                problems.push_back({instance.name, error.what()});
            }
        }
    }
    return problems;
}

} // namespace calotype
