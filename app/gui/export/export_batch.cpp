#include "app/gui/export/export_batch.h"

#include "engine/core/error.h"
#include "engine/core/strings.h"
#include "engine/export/name_pattern.h"
#include "engine/io/metadata/photo_tags.h"
#include "engine/io/photo_places.h"

#include <map>
#include <set>

namespace calotype::gui {

namespace {

bool isFileThere(const std::filesystem::path& path) {
    return stampOf(path) != 0;
}

} // namespace

std::vector<std::filesystem::path> ExportBatch::finalNames() const {
    std::vector<std::filesystem::path> names = this->names();
    if (existing != Existing::KeepBoth)
        return names;
    std::set<std::string> taken;
    for (const std::filesystem::path& name : names)
        taken.insert(lowerCased(name.native()));
    for (std::filesystem::path& name : names) {
        if (!isFileThere(name))
            continue;
        int number = 2;
        while (isFileThere(numbered(name, number)) ||
               !taken.insert(lowerCased(numbered(name, number).native())).second)
            ++number;
        name = numbered(name, number);
    }
    return names;
}

bool ExportBatch::skips(const std::filesystem::path& output) const {
    return existing == Existing::Skip && isFileThere(output);
}

void ExportBatch::refuseToReplaceOriginal(const std::filesystem::path& output) const {
    if (!isFileThere(output))
        return;
    const PhotoTags tags = readPhotoTags(output, {});
    const bool isOurs = tags.software.starts_with("Calotype");
    const std::filesystem::path folder = realFolderOf(output);
    const auto isInTheWay = [&](const ShootEntry& photo) {
        std::error_code gone;
        return std::filesystem::equivalent(photo.ref.path, output, gone) ||
               (!isOurs && realFolderOf(photo.ref.path) == folder);
    };
    if ((!isOurs && !tags.info.camera.empty()) || std::ranges::any_of(photos, isInTheWay))
        throw FileError(output, message("may be an original, which an export never replaces"));
}

std::vector<std::filesystem::path> ExportBatch::names() const {
    const std::string& pattern = options.path.native();
    std::vector<PhotoRef> chosen(photos.size());
    std::ranges::transform(photos, chosen.begin(), &ShootEntry::ref);
    if (shoot.empty() || pattern.find("{name}") == std::string::npos ||
        pattern.find("{seq") != std::string::npos)
        return distinctNames(pattern, chosen);

    std::set<std::string> stems;
    for (const PhotoRef& photo : chosen)
        stems.insert(lowerCased(exportStem(photo)));
    std::vector<PhotoRef> namesakes = shoot;
    std::erase_if(namesakes,
                  [&](const PhotoRef& photo) { return !stems.contains(lowerCased(exportStem(photo))); });
    std::map<PhotoRef, std::filesystem::path> given;
    auto namesake = namesakes.begin();
    for (const std::filesystem::path& name : distinctNames(pattern, namesakes))
        given[*namesake++] = name;
    std::vector<std::filesystem::path> own(chosen.size());
    std::ranges::transform(chosen, own.begin(), [&](const PhotoRef& photo) { return given.at(photo); });
    return own;
}

} // namespace calotype::gui
