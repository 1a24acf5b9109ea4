#include "engine/io/photo_places.h"

#include "engine/core/platform.h"

namespace calotype {

namespace fs = std::filesystem;

fs::path realFolderOf(const fs::path& photo) {
    std::error_code failure;
    const fs::path folder = fs::absolute(photo, failure).parent_path();
    const fs::path real = fs::weakly_canonical(folder, failure);
    return failure ? folder.lexically_normal() : real;
}

fs::path ownSidecar(const PhotoRef& photo, std::string_view extension) {
    return photo.path + ".calotype." + (photo.copy.empty() ? "" : photo.copy + ".") + std::string(extension);
}

fs::path spareFolderFor(const fs::path& realFolder) {
    return dataFolder() / "edits" / realFolder.relative_path();
}

PhotoRef sparePlaceOf(const PhotoRef& photo, std::string takenAt) {
    // Memory cards come back at the same path, with other photos of the same names.
    std::erase_if(takenAt, [](char letter) { return letter < '0' || letter > '9'; });
    return {spareFolderFor(realFolderOf(photo.path)) / fs::path(photo.path).filename() /
                (takenAt.empty() ? "undated" : takenAt),
            photo.copy};
}

} // namespace calotype
