#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace calotype {

/// Nothing if the variable is unset or empty.
std::optional<std::string> environmentValue(const char* name);
/// Some OpenCL drivers add a variable as they start, which may free the list that another thread is reading.
/// After this, the next addition leaves the list alone. Call it before starting threads.
void detachEnvironment();

/// Calotype's XDG folders. They may not exist yet.
std::filesystem::path cacheFolder();
std::filesystem::path dataFolder();

std::size_t physicalMemory();

/// For good: without privileges, a thread cannot raise its priority again.
void lowerThreadPriority();

/// Uninitialised memory, aligned for any vector. Large blocks use huge pages, since faulting in
/// small ones costs more than most operations do.
std::shared_ptr<std::byte> allocateBytes(std::size_t count);

/// While it lives, this thread treats denormal floats as zero: some processors are very slow on them.
class FlushDenormals {
public:
    FlushDenormals();
    ~FlushDenormals();
    FlushDenormals(const FlushDenormals&) = delete;
    FlushDenormals& operator=(const FlushDenormals&) = delete;

private:
    [[maybe_unused]] unsigned previous_ = 0;
};

} // namespace calotype
