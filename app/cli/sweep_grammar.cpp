#include "app/cli/grammar.h"

namespace calotype::cli {

Run defineSweep(CLI::App&) {
    return [] {
        return ExitStatus::WrongUsage;
    };
}

} // namespace calotype::cli
