#pragma once

#include "app/cli/commands.h"
#include "engine/platform/paths.h"

#include <filesystem>
#include <map>
#include <set>

// What keeps a command's outputs from replacing its inputs, or one another.

namespace calotype::cli {

/// With the input's name in the place of {name}.
std::filesystem::path namedAfter(std::string pattern, const std::filesystem::path& input);

class OutputNames {
public:
    /// Throws UsageError if another writer has claimed that file, under any spelling. Empty means none.
    void claim(const std::filesystem::path& output, const std::string& writer);

private:
    std::map<std::filesystem::path, std::string> writers_;
};

/// The files that a command reads, by whatever name or link.
class Originals {
public:
    /// With the edit files and the profile of the options.
    Originals(const DevelopOptions& options, const std::vector<std::string>& photos);

    /// With its sidecar.
    void addPhoto(const std::filesystem::path& photo);
    void refuseAsOutput(const std::filesystem::path& path) const;
    /// Makes the output's folder. Throws FileError if it is an input, is not to be replaced, or cannot be
    /// written.
    void prepare(const std::filesystem::path& output) const;

private:
    void add(const std::filesystem::path& path);

    std::set<FileIdentity> identities_;
    bool overwrite_;
};

} // namespace calotype::cli
