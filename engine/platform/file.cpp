#include "engine/io/file.h"

#include "engine/core/error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace calotype {

bool Descriptor::close() {
    return !isOpen() || ::close(std::exchange(number_, -1)) == 0 || errno == EINTR;
}

// Without O_NONBLOCK, opening a named pipe would wait for a writer.
InputFile::InputFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    struct stat status{};
    if (!descriptor_.isOpen() || fstat(descriptor_.get(), &status) != 0)
        throw FileError(path_, message("cannot be read: {}", lastSystemError()));
    if (S_ISDIR(status.st_mode))
        throw FileError(path_, message("is a folder"));
    if (!S_ISREG(status.st_mode))
        throw FileError(path_, message("is not a regular file"));
    size_ = status.st_size;
}

std::size_t InputFile::readAt(std::uint64_t offset, std::span<std::byte> bytes) const {
    std::size_t done = 0;
    while (done < bytes.size() && offset + done < size_) {
        const ssize_t count = pread(descriptor_.get(), &bytes[done], bytes.size() - done, offset + done);
        if (count == 0)
            break;
        if (count > 0)
            done += count;
        else if (errno != EINTR)
            throw FileError(path_, message("cannot be read: {}", lastSystemError()));
    }
    return done;
}

std::string InputFile::head(std::size_t count) const {
    std::string bytes(std::min<std::uint64_t>(count, size_), '\0');
    bytes.resize(readAt(0, std::as_writable_bytes(std::span(bytes))));
    return bytes;
}

std::string readFile(const std::filesystem::path& path, std::size_t maxMegabytes) {
    const InputFile file(path);
    if (file.size() > maxMegabytes << 20)
        throw FileError(path, message("is larger than the limit of {} MB", maxMegabytes));
    return file.head(file.size());
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace calotype
