#include "engine/io/folder_lock.h"

#include "engine/core/stopwatch.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

namespace calotype {

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    constexpr double patienceMs = 10'000;
    const Stopwatch waited;
    // Any other failure means that there are no locks here, which must not stop a save.
    while (flock(descriptor_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !refused_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        refused_ = waited.milliseconds() > patienceMs;
    }
}

} // namespace calotype
