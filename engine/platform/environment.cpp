#include "engine/core/platform.h"

#include <unistd.h>

#include <cstdlib>
#include <list>
#include <vector>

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

void detachEnvironment() {
    // The C library frees only a list that it has made. Ours must outlast every destructor.
    static auto& copies = *new std::list<std::vector<char*>>;
    std::vector<char*>& copy = copies.emplace_back();
    for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry)
        copy.push_back(*entry);
    copy.push_back(nullptr);
    environ = copy.data();
}

std::filesystem::path cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path dataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

} // namespace calotype
