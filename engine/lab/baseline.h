#pragma once

#include "engine/io/atomic_file.h"
#include "engine/lab/difference.h"
#include "engine/lab/profile.h"

#include <filesystem>
#include <string>
#include <vector>

// Pixels and times that are kept, to hold a later driver to. docs/checking-a-driver.md gives the format.
// Saving and loading throw FileError; loading also if the baseline is of another photo, edit or size.

namespace calotype {

struct DeviceLabel {
    DeviceKind kind = DeviceKind::Cpu;
    std::string name;
    std::string driver; ///< Empty for the CPU.

    static DeviceLabel of(const Timing& timing) { return {timing.device, timing.deviceName, timing.driver}; }
    /// The name and the driver.
    std::string text() const;
    bool operator==(const DeviceLabel&) const = default;
};

struct PixelBaseline {
    DeviceLabel device;
    double ms = 0;     ///< Of one render.
    PixelBuffer codes; ///< From baselineCodes().
    std::string version = CALOTYPE_VERSION;

    static std::filesystem::path fileIn(const std::filesystem::path& folder,
                                        const std::filesystem::path& photo);
    static PixelBaseline load(const std::filesystem::path& file, const RenderRequest& request);
    void save(const std::filesystem::path& file, const RenderRequest& request, IfExists ifExists) const;

    /// From linear sRGB, which is rounded as the baseline was: the same pixels differ by exactly 0.
    Difference differenceTo(const PixelBuffer& pixels) const;
};

/// Linear sRGB as 16-bit sRGB codes, which are right to 0.002 of an 8-bit code.
PixelBuffer baselineCodes(const PixelBuffer& pixels);

struct DeviceTimes {
    struct OfModule {
        std::string name;
        Spread ms;
    };
    DeviceLabel device;
    Spread warm;
    std::vector<OfModule> modules;

    static DeviceTimes of(const DeviceProfile& profile);
};

struct TimeBaseline {
    std::vector<DeviceTimes> devices;
    std::string version = CALOTYPE_VERSION;

    static std::filesystem::path fileIn(const std::filesystem::path& folder,
                                        const std::filesystem::path& photo);
    static TimeBaseline load(const std::filesystem::path& file, const RenderRequest& request);
    void save(const std::filesystem::path& file, const RenderRequest& request, IfExists ifExists) const;

    /// For each of `now`, its entry here or null. They are paired by name; and then by kind where that leaves
    /// no doubt, since a driver may rename its device.
    std::vector<const DeviceTimes*> counterpartsOf(const std::vector<DeviceTimes>& now) const;
};

struct TimeCheck {
    std::string module; ///< Empty for the whole pipeline.
    double beforeMs = 0;
    double nowMs = 0;
    double allowedMs = 0;

    bool passes() const { return nowMs <= allowedMs; }
};

/// The pipeline's median, and then each module's. `margin` is a share, such as 0.1; the runs' spread and the
/// clock's grain are allowed on top of it.
std::vector<TimeCheck> checkTimes(const DeviceTimes& before, const DeviceTimes& now, double margin);

} // namespace calotype
