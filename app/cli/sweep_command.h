#pragma once

#include "app/cli/commands.h"
#include "engine/lab/noise.h"
#include "engine/lab/score.h"

namespace calotype::cli {

struct SweepOptions : DevelopOptions {
    std::vector<std::string> inputs;
    std::vector<std::string> varied;
    std::string sheet; ///< This and the reference may hold {name}.
    std::string reference;
    std::optional<double> noise;
    int seed = 1;
    Metric bestBy = Metric::Psnr;
    int columns = 0;
    std::string csv;
    std::string preset;
    bool json = false;

    bool scores() const { return noise || !reference.empty(); }
};
ExitStatus runSweepCommand(const SweepOptions& options);

} // namespace calotype::cli
