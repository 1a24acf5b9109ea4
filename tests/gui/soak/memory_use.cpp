#include "tests/gui/soak/memory_use.h"

#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace calotype::test {

MemoryUse MemoryUse::now() {
    constexpr double megabyte = 1 << 20;
    malloc_trim(0);
    const struct mallinfo2 heap = mallinfo2();
    double pages = 0;
    double residentPages = 0;
    double filePages = 0; // Libraries and compiled kernels, which come in as they are first used.
    std::ifstream("/proc/self/statm") >> pages >> residentPages >> filePages;
    return {static_cast<double>(heap.uordblks + heap.hblkhd) / megabyte,
            (residentPages - filePages) * static_cast<double>(sysconf(_SC_PAGESIZE)) / megabyte};
}

} // namespace calotype::test
