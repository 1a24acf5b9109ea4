#include "engine/platform/paths.h"

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/io/file.h"
#include "engine/io/photo_places.h"

#include <fnmatch.h>
#include <sys/stat.h>

#include <cstdlib>

namespace calotype {

std::uint64_t stampOf(const std::filesystem::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return 0;
    return Hash().add(status.st_size).add(status.st_mtim.tv_sec).add(status.st_mtim.tv_nsec).value();
}

std::optional<FileIdentity> identityOf(const std::filesystem::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileIdentity(status.st_dev, status.st_ino);
}

std::filesystem::path standardInputPath() {
    return "/dev/stdin";
}

std::filesystem::path makeTemporaryFolder() {
    std::string path = std::filesystem::temp_directory_path() / "calotype-XXXXXX";
    if (mkdtemp(path.data()) == nullptr)
        throw FileError(path, lastSystemError());
    return path;
}

bool matchesWildcard(const std::filesystem::path& path, const std::string& wildcard) {
    return fnmatch(wildcard.c_str(), path.c_str(), FNM_PATHNAME) == 0;
}

} // namespace calotype
