#pragma once

#include "app/cli/checked_files.h"

namespace calotype::cli {

struct CompareOptions : CheckOptions {
    DeviceChoice against{.kind = DeviceChoice::Kind::Cpu};
    bool allModules = false;
    std::string differencePattern;
    int gain = 128; ///< The limit of the tolerance is brightest.
    std::string reportFile;
};
ExitStatus runCompare(const CompareOptions& options);

} // namespace calotype::cli
