#pragma once

#include "engine/lab/baseline.h"
#include "engine/lab/comparison.h"

#include <optional>
#include <string>
#include <vector>

// What `compare` found, and its three reports.

namespace calotype::cli {

struct TrialResult {
    Values values;
    ModuleDifference difference;
    std::optional<DeviceFailure> failure; ///< Then `difference` has only the names.

    bool passes() const { return !failure && difference.passes(); }
};

struct ComparedPhoto {
    struct Overall {
        Size size;
        Difference difference;
        bool ofAngles = false;
        Timing against, device;
        Vector3 worstAgainst{}, worstDevice{}; ///< The codes of the worst pixel.
    };
    struct AgainstBaseline {
        DeviceLabel device;
        std::string version;
        double ms = 0;
        Difference difference;
    };

    std::string path;
    std::optional<Edit> edit;
    std::optional<Overall> overall;
    std::vector<ModuleDifference> modules;
    std::vector<TrialResult> trials;
    std::optional<AgainstBaseline> baseline;
    std::string savedBaseline;
    std::string picturesHtml;
    std::optional<DeviceFailure> failure;
    std::string error; ///< Whatever else ended the work.

    /// In one sentence. Empty if it passes.
    std::string problem() const;
    /// The photo's own, and then those of its trials, each once.
    std::vector<DeviceFailure> failures() const;
};

/// The worst of each figure, over all photos and settings.
struct ModuleSummary {
    std::string id;
    int checks = 0;
    int failures = 0; ///< Of OpenCL.
    Difference own, accumulated;
    std::string photo; ///< Where the largest own error is,
    Values values;     ///< and with which values.

    bool passes() const { return failures == 0 && own.passes() && accumulated.passes(); }
};

struct CompareResults {
    DeviceLabel against, device;
    std::vector<ComparedPhoto> photos;

    bool passes() const;
    /// Whether there is more to sum up than one photo's own table.
    bool wantsSummary() const;
    /// For each module of the registry.
    std::vector<ModuleSummary> summary() const;
};

std::string comparedPhotoText(const ComparedPhoto& photo, const CompareResults& results);
std::string compareSummaryText(const CompareResults& results);
std::string compareJson(const CompareResults& results);
std::string compareHtml(const CompareResults& results);
/// Both pictures and the heat map, whole and at 100%, for ComparedPhoto::picturesHtml.
std::string picturesHtml(const Comparison& comparison, const PixelBuffer& errors, double gain);

} // namespace calotype::cli
