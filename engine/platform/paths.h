#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace calotype {

/// Equal for all names and links of one file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

/// Nothing if there is no such file.
std::optional<FileIdentity> identityOf(const std::filesystem::path& path);

/// Leads to the file that standard input reads, if it reads one.
std::filesystem::path standardInputPath();

/// A new, empty folder that only this user can enter. Throws FileError.
std::filesystem::path makeTemporaryFolder();

/// As in a shell: a star stays within one name, and a backslash takes the next letter as it is.
bool matchesWildcard(const std::filesystem::path& path, const std::string& wildcard);

} // namespace calotype
