#pragma once

#include "engine/render/failure.h"

#include <filesystem>
#include <string>
#include <vector>

namespace calotype {

/// What the self-test last found out about a device under one driver.
struct DriverRecord {
    /// In place of a kernel's name: kernels are right alone, and wrong when they are joined.
    static constexpr const char* fusion = "fusion";

    std::string testedKernels; ///< A fingerprint of their sources; empty if there was no test yet.
    std::vector<DeviceFailure> setAside;
};

/// Where a record is kept: in the data folder, and in memory, so that all of this process's renderers
/// see a change at once, even if the disk refuses it. Any thread may use it, and nothing throws.
class DriverRecordFile {
public:
    DriverRecordFile(std::string device, std::string driver);

    /// An empty record, if the file is missing or damaged.
    DriverRecord load() const;
    void store(const DriverRecord& record) const;

private:
    std::string device_, driver_;
    std::filesystem::path path_;
};

} // namespace calotype
