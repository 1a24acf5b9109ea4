#pragma once

#include "app/cli/output_names.h"
#include "engine/io/atomic_file.h"

// The files that `compare` and `bench` read and write.

namespace calotype::cli {

struct CheckOptions : DevelopOptions {
    std::vector<std::string> inputs; ///< Photos and folders.
    std::string baseline;            ///< A folder to check against,
    std::string newBaseline;         ///< and one to save in.
    bool json = false;
};

class CheckedFiles {
public:
    /// Throws UsageError if two photos would share a baseline, and FileError if there is no such folder of
    /// them.
    explicit CheckedFiles(const CheckOptions& options);

    /// Each folder gives way to its photos, by name. One without any stays, and fails when its turn comes.
    const std::vector<std::string>& photos() const { return photos_; }
    /// Prints notices. Throws FileError.
    std::shared_ptr<const Photo> decode(const std::filesystem::path& photo) const;

    void prepare(const std::filesystem::path& output) const { originals_.prepare(output); }
    IfExists ifExists() const { return options_.output.overwrite ? IfExists::Replace : IfExists::Fail; }

    /// Throws UsageError if `fileOf` gives two photos one file.
    void refuseShared(const std::function<std::filesystem::path(const std::filesystem::path&)>& fileOf,
                      const std::string& advice) const;

private:
    const CheckOptions& options_;
    std::vector<std::string> photos_;
    Originals originals_;
};

} // namespace calotype::cli
