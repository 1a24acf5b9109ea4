#include "app/cli/grammar.h"

namespace calotype::cli {

Run defineBench(CLI::App& command) {
    const auto options = std::make_shared<BenchOptions>();
    command.add_option("IN", options->input, "A photo (default: a synthetic 24 MP raw)")->option_text(" ");
    addDevelopOptions(command, *options);
    addNumber(command, "--runs", options->runs, 1, 10'000, "Warm runs to take the median of (default: 5)");
    addJsonFlag(command, options->json);
    command.footer("Examples:\n"
                   "  calotype-cli bench\n"
                   "  calotype-cli bench IMG_1.CR2 --device opencl --runs 20 --json");
    return [options, &command] {
        options->everyDevice = command.count("--device") == 0;
        return runBench(*options);
    };
}

} // namespace calotype::cli
