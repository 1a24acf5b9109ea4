#include "app/cli/grammar.h"
#include "app/cli/sweep_command.h"
#include "engine/core/error.h"

#include <charconv>

namespace calotype::cli {

namespace {

double parseNoiseSigma(const std::string& text) {
    double sigma = 0;
    const char* last = text.data() + text.size();
    const auto [end, failure] = std::from_chars(text.data(), last, sigma);
    const bool inRange = sigma >= 0 && sigma <= Noise::strongest;
    if (failure != std::errc() || end != last || !inRange)
        throw UsageError(message("--noise takes a number from 0 to {}, not \"{}\"", Noise::strongest, text));
    return sigma;
}

Metric parseBestBy(const std::string& text) {
    if (text != "psnr" && text != "ssim")
        throw UsageError(message("--best-by takes psnr or ssim, not \"{}\"", text));
    return text == "psnr" ? Metric::Psnr : Metric::Ssim;
}

void addScoringOptions(CLI::App& command, SweepOptions& options) {
    CLI::Option* reference =
        command.add_option("--reference", options.reference, "Score against this photo; may hold {name}")
            ->option_text("FILE");
    CLI::Option* noise = addParsed(command, "--noise", "SIGMA", options.noise, parseNoiseSigma,
                                   "Add noise, in 8-bit sRGB codes, and score against the clean photo");
    noise->excludes(reference);
    addNumber(command, "--seed", options.seed, 0, 1'000'000'000, "Of that noise (default: 1)")->needs(noise);
    addParsed(command, "--best-by", "psnr|ssim", options.bestBy, parseBestBy, "(default: psnr)");
    command.add_option("--save-preset", options.preset, "Write the best settings, for --edit")
        ->option_text("FILE");
}

} // namespace

Run defineSweep(CLI::App& command) {
    const auto options = std::make_shared<SweepOptions>();
    command.add_option("IN", options->inputs, "The photos")->required()->option_text(" ");
    command
        .add_option("--vary", options->varied,
                    "The values to try; twice for a grid. Also M.K=A,B,C,\nor M.K for the slider's range")
        ->required()
        ->option_text("M.K=FROM:TO:N")
        ->allow_extra_args(false);
    command.add_option("-o,--output", options->sheet, "The labelled sheet; {name} is the photo's name")
        ->option_text("SHEET");
    addNumber(command, "--columns", options->columns, 1, 64, "Of the sheet, for one parameter");
    command.add_option("--csv", options->csv, "Write a row for each photo and cell")->option_text("FILE");
    addJsonFlag(command, options->json);
    addScoringOptions(command, *options);

    addDevelopOptions(command, *options);
    command.get_option("--size")->description("Scale each cell down to fit inside this size");
    command.get_option("--roi")->description("Show and score only this rectangle of the full-size result");
    command.get_option("--depth")->group(""); // A sheet has 8 bits.
    addNumber(command, "--quality", options->output.quality, 1, 100, "JPEG quality, 1 to 100 (default: 92)");
    command.add_flag("--overwrite", options->output.overwrite, "Replace outputs that exist");
    command.footer(
        "Examples:\n"
        "  calotype-cli sweep a.CR2 --vary exposure.ev=-1:1:5 --vary tone_map.contrast -o sheet.jpg\n"
        "  calotype-cli sweep a.CR2 --vary demosaic.method --roi 2000,1500,400,300 -o sheet.png\n"
        "  calotype-cli sweep *.png --vary nlmeans.strength=10:40:7 --noise 25 \\\n"
        "      -o 'sheets/{name}.png' --csv scores.csv --save-preset best.json");
    return [options] {
        return runSweepCommand(*options);
    };
}

} // namespace calotype::cli
