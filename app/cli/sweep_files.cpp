#include "app/cli/sweep_files.h"

#include "engine/core/error.h"

#include <map>

namespace calotype::cli {

SweepFiles::SweepFiles(const SweepOptions& options) : overwrite_(options.output.overwrite) {
    std::map<std::filesystem::path, std::string> writers;
    const auto claim = [&](const std::filesystem::path& output, const std::string& writer) {
        if (output.empty())
            return;
        std::error_code failure;
        const auto real =
            std::filesystem::weakly_canonical(std::filesystem::absolute(output, failure), failure);
        if (const auto [first, isNew] = writers.emplace(failure ? output : real, writer); !isNew)
            throw UsageError(message("{} and {} would both be written to {}; each needs a name of its own, "
                                     "as with -o 'out/{{name}}.jpg'",
                                     first->second, writer, output.string()));
    };
    claim(options.csv, "--csv");
    claim(options.preset, "--save-preset");
    for (const std::string& input : options.inputs) {
        claim(named(options.sheet, input), input);
        const std::filesystem::path reference = named(options.reference, input);
        inputs_.insert(inputs_.end(), {input, sidecarPath(input), reference, sidecarPath(reference)});
    }
    inputs_.insert(inputs_.end(), options.edit.files.begin(), options.edit.files.end());
    inputs_.emplace_back(options.output.profile);
}

std::filesystem::path SweepFiles::named(std::string pattern, const std::filesystem::path& input) {
    constexpr std::string_view placeholder = "{name}";
    const std::string name = input.stem();
    for (std::size_t at = 0; (at = pattern.find(placeholder, at)) != std::string::npos; at += name.size())
        pattern.replace(at, placeholder.size(), name);
    return pattern;
}

void SweepFiles::prepare(const std::filesystem::path& output) const {
    if (std::error_code missing; std::filesystem::is_regular_file(output, missing)) {
        for (const std::filesystem::path& input : inputs_) {
            if (std::filesystem::equivalent(input, output, missing))
                throw FileError(output, message("is an input, and an input is never overwritten"));
        }
        if (!overwrite_)
            throw FileError(output, message("already exists; use --overwrite"));
    }
    prepareOutput(output);
}

} // namespace calotype::cli
