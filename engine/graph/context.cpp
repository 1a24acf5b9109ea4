#include "engine/graph/context.h"

#include "engine/assets/asset.h"
#include "engine/core/error.h"

namespace calotype {

std::shared_ptr<const void> Context::assetOfType(const AssetType& type, const std::string& path) const {
    try {
        return loadAsset(type, photo, path);
    } catch (const FileError& error) {
        if (needsEveryAsset)
            throw FileError(photo.path, message("its edit needs {}", error.what()));
        return nullptr;
    }
}

} // namespace calotype
