#pragma once

#include "engine/io/file.h"

#include <functional>
#include <optional>

// Pipes and the standard streams.

namespace calotype {

/// A file, a named pipe, or standard input for "-", read from start to end. Failures throw FileError.
class InputStream {
public:
    explicit InputStream(const std::filesystem::path& path);

    /// For messages.
    const std::string& name() const { return name_; }
    /// Nothing for a pipe.
    std::optional<std::uint64_t> size() const;

    /// Fills `bytes`, unless the stream ends first, and returns how many it has. Throws Cancelled, also while
    /// a pipe keeps it waiting.
    std::size_t read(std::span<std::byte> bytes, const std::function<bool()>& cancelled) const;

private:
    std::string name_;
    Descriptor descriptor_;
};

/// See widenPipe().
void widenStandardOutput();

/// Unbuffered. False if the reader has gone. Throws FileError.
bool writeStandardOutput(std::span<const std::byte> bytes);

bool standardErrorIsTerminal();

} // namespace calotype
