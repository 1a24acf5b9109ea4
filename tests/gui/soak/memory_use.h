#pragma once

namespace calotype::test {

/// Of this process, in megabytes.
struct MemoryUse {
    double heap = 0;     ///< Allocated and not freed.
    double resident = 0; ///< After what is free has gone back to the system.

    static MemoryUse now();
};

} // namespace calotype::test
