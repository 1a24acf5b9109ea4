#include "engine/core/platform.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __x86_64__
#include <pmmintrin.h>
#endif

#include <new>

namespace calotype {

std::size_t physicalMemory() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void lowerThreadPriority() {
    // About a tenth of a busy core. Any lower, and other programs would starve it.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

std::shared_ptr<std::byte> allocateBytes(std::size_t count) {
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    const bool huge = count >= hugePage;
    const std::align_val_t alignment{huge ? hugePage : 64};
    auto* bytes = static_cast<std::byte*>(::operator new(count, alignment));
    if (huge)
        madvise(bytes, count, MADV_HUGEPAGE);
    return {bytes, [alignment](std::byte* unused) {
                ::operator delete(unused, alignment);
            }};
}

#ifdef __x86_64__
FlushDenormals::FlushDenormals() : previous_(_mm_getcsr()) {
    _mm_setcsr(previous_ | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
}
FlushDenormals::~FlushDenormals() {
    _mm_setcsr(previous_);
}
#else
FlushDenormals::FlushDenormals() = default;
FlushDenormals::~FlushDenormals() = default;
#endif

} // namespace calotype
