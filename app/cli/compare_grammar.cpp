#include "app/cli/grammar.h"

namespace calotype::cli {

Run defineCompare(CLI::App&) {
    return [] {
        return ExitStatus::WrongUsage;
    };
}

} // namespace calotype::cli
