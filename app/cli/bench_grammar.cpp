#include "app/cli/bench_command.h"
#include "app/cli/check_grammar.h"

namespace calotype::cli {

Run defineBench(CLI::App& command) {
    const auto options = std::make_shared<BenchmarkOptions>();
    command.add_option("IN", options->inputs, "Photos and folders (default: a synthetic 24 MP raw)")
        ->option_text(" ");
    addCheckOptions(command, *options, "times");
    addNumber(command, "--margin", options->marginPercent, 0, 1'000'000,
              "Percent slower than the baseline that still passes, on top of\nthe runs' spread (default: 10)")
        ->needs("--baseline");
    addNumber(command, "--runs", options->runs.warmRuns, 1, 10'000,
              "Warm runs to take the median of (default: 5)");
    addNumber(command, "--cold-runs", options->runs.coldRuns, 0, 10'000,
              "Runs that each load the kernels and allocate anew (default: 3)");
    command.add_option("--trace", options->traceFile, "Write a timeline as Chrome trace JSON, for Perfetto")
        ->option_text("FILE");
    command.footer("Examples:\n"
                   "  calotype-cli bench\n"
                   "  calotype-cli bench IMG_1.CR2 --device opencl --runs 20 --json\n"
                   "  calotype-cli bench raws --save-baseline signed-off\n"
                   "  calotype-cli bench raws --baseline signed-off --margin 5");
    return [options, &command] {
        options->everyDevice = command.count("--device") == 0;
        return runBenchmark(*options);
    };
}

} // namespace calotype::cli
