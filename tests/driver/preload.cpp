// For LD_PRELOAD: gives a whole program the fault that CALOTYPE_TEST_FAULT names.

#include "tests/driver/faulty_driver.h"

#include <cstdlib>
#include <string_view>

namespace calotype::test {
namespace {

struct PreloadedDriver : FaultyDriver {
    PreloadedDriver() noexcept {
        const char* value =
            std::getenv("CALOTYPE_TEST_FAULT"); // NOLINT(concurrency-mt-unsafe): before main()
        const std::string_view name = value ? value : "";
        if (name == "wrong")
            planted = Planted::Wrong;
        else if (name == "unbuildable")
            planted = Planted::Unbuildable;
        else if (name == "launch")
            fault = Fault::Launch;
        else if (name == "crash")
            fault = Fault::Crash;
        else if (name == "crash-later")
            planted = Planted::Crashing;
        else if (name == "killed")
            fault = Fault::Killed;
        else if (name == "updated")
            updated = true;
    }
} const preloaded;

} // namespace
} // namespace calotype::test
