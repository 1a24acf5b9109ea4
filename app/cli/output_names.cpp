#include "app/cli/output_names.h"

#include "engine/core/error.h"
#include "engine/document/sidecar.h"
#include "engine/export/name_pattern.h"
#include "engine/video/clip_export.h"

namespace calotype::cli {

std::filesystem::path namedAfter(std::string pattern, const std::filesystem::path& input) {
    constexpr std::string_view placeholder = "{name}";
    const std::string name = asNamePart(input.stem());
    for (std::size_t at = 0; (at = pattern.find(placeholder, at)) != std::string::npos; at += name.size())
        pattern.replace(at, placeholder.size(), name);
    return pattern;
}

void OutputNames::claim(const std::filesystem::path& output, const std::string& writer) {
    if (output.empty())
        return;
    std::error_code failure;
    const auto real = std::filesystem::weakly_canonical(std::filesystem::absolute(output, failure), failure);
    if (const auto [first, isNew] = writers_.emplace(failure ? output : real, writer); !isNew)
        throw UsageError(message("{} and {} would both be written to {}; each needs a name of its own, "
                                 "as with -o 'out/{{name}}.jpg' or 'out/{{name}}-{{seq}}.jpg'",
                                 first->second, writer, output.string()));
}

Originals::Originals(const DevelopOptions& options, const std::vector<std::string>& photos)
    : overwrite_(options.output.overwrite) {
    for (const std::string& photo : photos)
        addPhoto(photo);
    for (const std::string& file : options.edit.files)
        add(file);
    add(options.output.profile);
    add(options.edit.syncFrom);
}

void Originals::addPhoto(const std::filesystem::path& photo) {
    add(photo == standardStream ? standardInputPath() : photo);
    add(sidecarPath(photo));
}

void Originals::refuseAsOutput(const std::filesystem::path& path) const {
    if (const auto identity = identityOf(path); identity && identities_.contains(*identity))
        throw FileError(path, message("is an input, and an input is never overwritten"));
}

void Originals::prepare(const std::filesystem::path& output) const {
    refuseAsOutput(output);
    if (std::error_code missing; !overwrite_ && std::filesystem::is_regular_file(output, missing))
        throw FileError(output, message("already exists; use --overwrite"));
    prepareOutput(output);
}

void Originals::add(const std::filesystem::path& path) {
    if (const auto identity = identityOf(path))
        identities_.insert(*identity);
}

} // namespace calotype::cli
