#pragma once

#include "app/cli/checked_files.h"
#include "app/cli/grammar.h"

namespace calotype::cli {

/// The options that `compare` and `bench` share. `kept` says what their baselines hold.
inline void addCheckOptions(CLI::App& command, CheckOptions& options, const std::string& kept) {
    addDevelopOptions(command, options);
    command
        .add_option("--save-baseline", options.newBaseline, "Keep the " + kept + ", labelled with the driver")
        ->option_text("DIR");
    command.add_option("--baseline", options.baseline, "Check against the " + kept + " that were kept")
        ->option_text("DIR");
    command.add_flag("--overwrite", options.output.overwrite,
                     "Replace baselines and other outputs that exist");
    addJsonFlag(command, options.json);
}

} // namespace calotype::cli
