#include "engine/platform/streams.h"

#include "engine/core/error.h"
#include "engine/video/pipe.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace calotype {

void widenPipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

// Without O_NONBLOCK, opening a named pipe would wait for a writer, deaf to cancelling.
InputStream::InputStream(const std::filesystem::path& path)
    : name_(path == standardStream ? message("standard input") : path.string()),
      descriptor_(path == standardStream ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                         : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    if (!descriptor_.isOpen())
        throw FileError(name_, message("cannot be read: {}", lastSystemError()));
    widenPipe(descriptor_.get());
}

std::optional<std::uint64_t> InputStream::size() const {
    struct stat status{};
    if (fstat(descriptor_.get(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return status.st_size;
}

std::size_t InputStream::read(std::span<std::byte> bytes, const std::function<bool()>& cancelled) const {
    constexpr int patienceMs = 50;
    std::size_t done = 0;
    while (done < bytes.size()) {
        if (cancelled && cancelled())
            throw Cancelled();
        pollfd wanted{.fd = descriptor_.get(), .events = POLLIN};
        if (poll(&wanted, 1, patienceMs) < 1)
            continue;
        const ssize_t count = ::read(descriptor_.get(), &bytes[done], bytes.size() - done);
        if (count == 0)
            break;
        if (count > 0)
            done += count;
        else if (errno != EINTR && errno != EAGAIN)
            throw FileError(name_, message("cannot be read: {}", lastSystemError()));
    }
    return done;
}

void widenStandardOutput() {
    widenPipe(STDOUT_FILENO);
}

bool writeStandardOutput(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
        pollfd room{.fd = STDOUT_FILENO, .events = POLLOUT};
        if (count >= 0)
            bytes = bytes.subspan(count);
        else if (errno == EPIPE)
            return false;
        else if (errno == EAGAIN)
            poll(&room, 1, -1);
        else if (errno != EINTR)
            throw FileError(message("standard output"), lastSystemError());
    }
    return true;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace calotype
