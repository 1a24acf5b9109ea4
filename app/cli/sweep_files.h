#pragma once

#include "app/cli/sweep_command.h"

#include <filesystem>

namespace calotype::cli {

/// The files that a sweep reads and writes.
class SweepFiles {
public:
    /// Throws UsageError if two outputs have one name.
    explicit SweepFiles(const SweepOptions& options);

    /// With the input's name in the place of {name}.
    static std::filesystem::path named(std::string pattern, const std::filesystem::path& input);

    /// Makes its folder. Throws FileError if it is an input, may not be replaced or cannot be written.
    void prepare(const std::filesystem::path& output) const;

private:
    std::vector<std::filesystem::path> inputs_;
    bool overwrite_;
};

} // namespace calotype::cli
