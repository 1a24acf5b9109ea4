#pragma once

#include "engine/io/file.h"

#include <map>
#include <string_view>
#include <vector>

namespace calotype {

/// The tags of a DNG that LibRaw keeps to itself, and those of a DCP, whose header libtiff refuses.
/// The file must outlive it. Everything throws FileError for what lies beyond the file's end.
class TiffDirectory {
public:
    /// The file's first directory.
    explicit TiffDirectory(const InputFile& file);

    const InputFile& file() const { return *file_; }
    std::vector<TiffDirectory> children() const;

    // A missing tag gives nothing.
    std::string bytes(int tag) const;
    std::vector<double> numbers(int tag) const;
    double number(int tag, double otherwise) const;

private:
    struct Entry {
        int type = 0;
        std::uint64_t count = 0;
        std::uint64_t offset = 0;
    };

    void readEntries(std::uint64_t offset);
    std::string read(std::uint64_t offset, std::uint64_t count) const;
    std::uint64_t whole(std::string_view bytes) const;
    double numberOf(int type, std::string_view bytes) const;

    const InputFile* file_;
    bool isLittleEndian_ = false;
    std::map<int, Entry> entries_;
};

} // namespace calotype
