#include "engine/core/platform.h"

#include <cstdlib>

namespace calotype {

namespace {

std::filesystem::path xdgFolder(const char* variable, const char* belowHome) {
    const std::filesystem::path chosen = environmentValue(variable).value_or("");
    if (chosen.is_absolute())
        return chosen / "calotype";
    const auto home = environmentValue("HOME");
    return (home ? std::filesystem::path(*home) : std::filesystem::temp_directory_path()) / belowHome /
           "calotype";
}

} // namespace

std::optional<std::string> environmentValue(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): we never change the environment
    return value && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::filesystem::path cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path dataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

} // namespace calotype
