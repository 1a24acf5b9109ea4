#pragma once

#include "app/cli/checked_files.h"
#include "engine/lab/baseline.h"

namespace calotype::cli {

struct BenchmarkOptions : CheckOptions {
    bool everyDevice = true;
    ProfileOptions runs;
    int marginPercent = 10;
    std::string traceFile;
};
/// Without inputs it times the synthetic photo.
ExitStatus runBenchmark(const BenchmarkOptions& options);

struct BenchedDevice {
    struct AgainstBaseline {
        DeviceLabel device;
        std::string version;
        std::vector<TimeCheck> times;
    };
    DeviceProfile profile;
    std::optional<AgainstBaseline> baseline;
};

struct BenchedPhoto {
    std::string path;
    Size size;
    std::vector<BenchedDevice> devices; ///< None if the photo could not be timed.
    std::string error;

    /// How many times quicker than the CPU the pipeline is, or its module of that index. Nothing for the CPU
    /// itself, or if it was not timed.
    std::optional<double> speedUp(const BenchedDevice& device, std::optional<std::size_t> module = {}) const;
};

std::string benchText(const BenchedPhoto& photo, const BenchmarkOptions& options);
std::string benchJson(const BenchedPhoto& photo, const BenchmarkOptions& options);
std::string benchJson(const std::vector<BenchedPhoto>& photos, const BenchmarkOptions& options);

} // namespace calotype::cli
