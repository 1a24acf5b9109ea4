#include "app/cli/inputs.h"

#include "engine/core/error.h"
#include "engine/document/sidecar.h"
#include "engine/io/metadata/photo_tags.h"
#include "engine/io/photo_places.h"
#include "engine/platform/paths.h"

#include <algorithm>

namespace calotype::cli {

namespace fs = std::filesystem;

namespace {

/// The pattern's real path, with a star for each field.
std::string wildcardOf(const std::string& pattern) {
    const std::size_t fields = pattern.rfind('/', pattern.find('{')) + 1;
    std::string wildcard;
    const auto addLiteral = [&](char letter) {
        wildcard.append(letter == '/' ? "" : "\\").push_back(letter);
    };
    std::ranges::for_each((realFolderOf(pattern.substr(0, fields) + "photo") / "").string(), addLiteral);
    for (std::size_t at = fields; at < pattern.size(); ++at) {
        if (pattern[at] == '{' && pattern.find('}', at) != std::string::npos) {
            wildcard += '*';
            at = pattern.find('}', at);
        } else {
            addLiteral(pattern[at]);
        }
    }
    return wildcard;
}

} // namespace

std::vector<ShootEntry> expandInputs(const std::vector<std::string>& inputs, const InputOptions& options) {
    std::vector<ShootEntry> photos;
    for (const std::string& input : inputs) {
        ShootListing listing;
        if (std::error_code failure; fs::is_directory(input, failure) &&
                                     fs::directory_iterator(input, failure) != fs::directory_iterator())
            listing = listShoot(input, options.subfolders);
        // Each fails in its turn, so that the exit status tells of it.
        for (const std::string& folder : listing.unreadable)
            listing.entries.push_back({.ref = {folder}});
        if (listing.entries.empty())
            listing.entries.push_back({.ref = {input, options.copy}});
        std::ranges::move(listing.entries, std::back_inserter(photos));
    }
    return photos;
}

std::vector<std::string> pathsOf(const std::vector<ShootEntry>& photos) {
    std::vector<std::string> paths(photos.size());
    std::ranges::transform(photos, paths.begin(), [](const ShootEntry& photo) { return photo.ref.path; });
    return paths;
}

std::vector<std::string> leaveOutEarlierOutputs(std::vector<ShootEntry>& photos, const std::string& pattern,
                                                bool areUntagged) {
    const std::string wildcard = wildcardOf(pattern);
    std::vector<std::string> doubtful;
    const auto isOutput = [&](const fs::path& file) {
        if (file.extension() != fs::path(pattern).extension() ||
            !matchesWildcard(realFolderOf(file) / file.filename(), wildcard))
            return false;
        // A camera's JPEG may match too. Ours says so, unless it says nothing at all.
        const PhotoTags tags = readPhotoTags(file, {});
        if (!areUntagged || !tags.software.empty() || !tags.info.camera.empty())
            return tags.software.starts_with("Calotype");
        doubtful.push_back(file);
        return true;
    };
    for (ShootEntry& photo : photos)
        if (!photo.companion.empty() && isOutput(photo.companion))
            photo.companion.clear();
    std::vector<ShootEntry> others = photos;
    std::erase_if(others,
                  [&](const ShootEntry& photo) { return photo.fileStamp != 0 && isOutput(photo.ref.path); });
    // If nothing else is there, they are the inputs, and are refused as outputs.
    if (others.empty())
        return {};
    photos = std::move(others);
    return doubtful;
}

void checkInput(const PhotoRef& photo) {
    std::error_code failure;
    if (fs::is_directory(photo.path, failure)) {
        const fs::directory_iterator opened(photo.path, failure);
        throw FileError(photo.path,
                        failure ? failure.message() : message("is a folder that holds no photos"));
    }
    if (!photo.copy.empty() && photo.copy != PhotoRef::embeddedJpeg && !fs::exists(sidecarOf(photo), failure))
        throw FileError(photo.path, message("has no virtual copy {}", photo.copy));
}

} // namespace calotype::cli
