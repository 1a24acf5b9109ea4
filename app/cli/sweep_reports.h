#pragma once

#include "app/cli/sweep_command.h"
#include "engine/lab/sheet.h"
#include "engine/lab/sweep.h"

namespace calotype::cli {

struct SweptPhoto {
    std::string path;
    std::vector<SweepCell> cells;
};

/// What the photos that could be swept have given.
struct SweepResults {
    std::vector<SweepAxis> axes;
    Metric bestBy = Metric::Psnr;
    std::vector<SweptPhoto> photos;

    /// For each cell, over the photos.
    std::vector<std::optional<Score>> meanScores() const;
    std::optional<int> best() const { return bestScore(meanScores(), bestBy); }
};

/// For one photo's cells, with their pixels.
Sheet labelledSheet(const SweepOptions& options, const std::vector<SweepAxis>& axes, const SweptPhoto& photo,
                    int columns);

std::string sweepText(const SweepResults& results);
std::string sweepCsv(const SweepResults& results);
std::string sweepJson(const SweepResults& results);

} // namespace calotype::cli
