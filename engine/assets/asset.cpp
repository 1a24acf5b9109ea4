#include "engine/assets/asset.h"

#include "engine/core/error.h"
#include "engine/core/photo.h"

#include <algorithm>
#include <filesystem>
#include <list>
#include <mutex>

namespace calotype {

namespace {

struct AssetVersion {
    const AssetType* type = nullptr;
    std::string path;
    std::filesystem::file_time_type written;
    std::uintmax_t bytes = 0;
    std::filesystem::perms permissions{};

    bool operator==(const AssetVersion&) const = default;
};

/// A failure is kept too, so that a large damaged file is not read for every frame.
struct LoadedAsset {
    AssetVersion version;
    std::shared_ptr<const void> contents;
    std::exception_ptr failure;
};

AssetVersion currentVersion(const AssetType& type, const std::string& path) {
    std::error_code missing;
    return {&type, path, std::filesystem::last_write_time(path, missing),
            std::filesystem::file_size(path, missing), std::filesystem::status(path, missing).permissions()};
}

LoadedAsset readAsset(const AssetVersion& version) {
    try {
        const AssetType& type = *version.type;
        return {version, version.path == AssetType::trialName ? type.trial() : type.read(version.path)};
    } catch (const FileError&) {
        return {version, nullptr, std::current_exception()};
    }
}

} // namespace

std::shared_ptr<const void> loadAsset(const AssetType& type, const Photo& photo, const std::string& path) {
    if (path.empty() || (type.isForRaws && !photo.isRaw()))
        return nullptr;
    const AssetVersion version =
        currentVersion(type, anchoredAssetPath(path, std::filesystem::path(photo.path).parent_path()));

    constexpr std::size_t kept = 8;
    static std::mutex mutex;
    static std::list<LoadedAsset> recent;
    const std::scoped_lock lock(mutex);
    if (const auto found = std::ranges::find(recent, version, &LoadedAsset::version); found != recent.end())
        recent.splice(recent.begin(), recent, found);
    else
        recent.push_front(readAsset(version));
    recent.resize(std::min(recent.size(), kept));
    if (recent.front().failure)
        std::rethrow_exception(recent.front().failure);
    return recent.front().contents;
}

std::string anchoredAssetPath(const std::string& path, const std::string& folder) {
    if (path.empty() || path == AssetType::trialName)
        return path;
    std::error_code noFolder;
    const std::filesystem::path anchored =
        std::filesystem::absolute(std::filesystem::path(folder) / path, noFolder);
    return noFolder ? path : anchored.string();
}

} // namespace calotype
