#include "engine/io/raw/tiff_directory.h"

#include "engine/io/bytes.h"
#include "engine/io/read/readers.h"

#include <bit>

namespace calotype {

namespace {

enum TiffType {
    Rational = 5,
    SignedShort = 8,
    SignedLong = 9,
    SignedRational = 10,
    Single = 11,
    Double = 12
};

/// An unknown type counts as bytes.
std::size_t bytesOfTiffType(int type) {
    constexpr std::array<std::size_t, 14> sizes{1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4};
    return type < std::ssize(sizes) ? sizes[type] : 1;
}

} // namespace

TiffDirectory::TiffDirectory(const InputFile& file) : file_(&file), isLittleEndian_(file.head(2) == "II") {
    readEntries(whole(read(4, 4)));
}

void TiffDirectory::readEntries(std::uint64_t offset) {
    constexpr std::size_t entrySize = 12;
    entries_.clear();
    const std::string all = read(offset + 2, entrySize * whole(read(offset, 2)));
    for (std::size_t at = 0; at < all.size(); at += entrySize) {
        const auto field = [&](std::size_t start, std::size_t size) {
            return whole(std::string_view(all).substr(at + start, size));
        };
        Entry entry{static_cast<int>(field(2, 2)), field(4, 4), field(8, 4)};
        if (entry.count * bytesOfTiffType(entry.type) <= 4)
            entry.offset = offset + 2 + at + 8;
        entries_[static_cast<int>(field(0, 2))] = entry;
    }
}

std::vector<TiffDirectory> TiffDirectory::children() const {
    constexpr int subDirectories = 330;
    constexpr std::size_t most = 16;
    std::vector<TiffDirectory> found;
    for (const double offset : numbers(subDirectories)) {
        if (found.size() < most && offset > 0 && offset < static_cast<double>(file_->size()))
            found.emplace_back(*this).readEntries(static_cast<std::uint64_t>(offset));
    }
    return found;
}

std::string TiffDirectory::bytes(int tag) const {
    const auto found = entries_.find(tag);
    if (found == entries_.end())
        return {};
    return read(found->second.offset, found->second.count * bytesOfTiffType(found->second.type));
}

std::vector<double> TiffDirectory::numbers(int tag) const {
    const std::string all = bytes(tag);
    if (all.empty())
        return {};
    const int type = entries_.at(tag).type;
    const std::size_t size = bytesOfTiffType(type);
    std::vector<double> values(all.size() / size);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = numberOf(type, std::string_view(all).substr(i * size, size));
    return values;
}

double TiffDirectory::number(int tag, double otherwise) const {
    const std::vector<double> values = numbers(tag);
    return values.empty() ? otherwise : values.front();
}

std::string TiffDirectory::read(std::uint64_t offset, std::uint64_t count) const {
    constexpr std::uint64_t longest = 64 << 20;
    if (offset + count > file_->size())
        throw FileError(file_->path(), message("is cut off: the file ends before its tags do"));
    if (count > longest)
        throw damagedError(*file_, message("one of its tags is far too long"));
    std::string all(count, '\0');
    file_->readAt(offset, std::as_writable_bytes(std::span(all)));
    return all;
}

std::uint64_t TiffDirectory::whole(std::string_view bytes) const {
    return isLittleEndian_ ? fromLittleEndian(bytes) : fromBigEndian(bytes);
}

double TiffDirectory::numberOf(int type, std::string_view bytes) const {
    switch (type) {
    case Rational:
    case SignedRational: {
        const int part = type == Rational ? 0 : SignedLong;
        const double denominator = numberOf(part, bytes.substr(4));
        return denominator == 0 ? 0 : numberOf(part, bytes.substr(0, 4)) / denominator;
    }
    case SignedShort:
        return static_cast<std::int16_t>(whole(bytes));
    case SignedLong:
        return static_cast<std::int32_t>(whole(bytes));
    case Single:
        return std::bit_cast<float>(static_cast<std::uint32_t>(whole(bytes)));
    case Double:
        return std::bit_cast<double>(whole(bytes));
    default:
        return static_cast<double>(whole(bytes));
    }
}

} // namespace calotype
