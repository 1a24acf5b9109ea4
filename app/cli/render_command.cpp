#include "app/cli/commands.h"
#include "app/cli/output_names.h"
#include "app/cli/reports.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/core/stopwatch.h"
#include "engine/io/atomic_file.h"
#include "engine/io/decode.h"
#include "engine/io/encode.h"
#include "engine/video/clip_export.h"
#include "modules/builtin.h"

#include <csignal>

namespace calotype::cli {

namespace fs = std::filesystem;

namespace {

void refuseSharedOutputs(const RenderOptions& options) {
    OutputNames names;
    names.claim(options.timingFile, "--timing");
    for (const std::string& input : options.inputs)
        names.claim(namedAfter(options.pattern, input), input);
}

std::vector<std::string> inputsOfShard(const RenderOptions& options) {
    std::vector<std::string> inputs;
    for (std::size_t i = options.shard.index - 1; i < options.inputs.size(); i += options.shard.count)
        inputs.push_back(options.inputs[i]);
    return inputs;
}

/// With its name forgotten, `--timing *.CR2` would otherwise replace the first photo.
void refuseToReplaceOtherThanTiming(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        return;
    const std::string start = InputFile(path).head(4096);
    const bool isRecord = start.starts_with('{') && start.find("\"pipeline_ms\"") != std::string::npos;
    if (!start.empty() && !isRecord)
        throw FileError(path, message("exists and is not a timing record, so --timing does not replace it"));
}

/// Whether there is work to do for this output.
bool isWanted(const fs::path& output, const RenderOptions& options) {
    std::error_code unreachable;
    if (options.output.overwrite || !fs::is_regular_file(output, unreachable))
        return true;
    if (!options.skipExisting)
        throw FileError(output, message("already exists; use --overwrite or --skip-existing"));
    return false;
}

void checkOutputSettings(const ExportOptions& output) {
    if (isClipPath(output.path)) {
        checkClipSettings(output);
        outputSpace(output.profile);
    } else {
        checkExportSettings(output);
        outputSpaceFor(output.path, output.profile); // A bad profile fails once, and not for each photo.
    }
}

void developClip(Renderer& renderer, ClipReader reader, const EditSource& edits, const ExportOptions& output,
                 const std::function<void(const Timing&)>& rendered) {
    const auto editFor = [&](const std::shared_ptr<const Photo>& frame) {
        printNotices(frame->path, frame->notices);
        return edits.editFor(frame);
    };
    try {
        exportClip(renderer, reader, output, {editFor, rendered, interrupted});
    } catch (const PipeClosed&) {
        return; // The reader has had all that it wants.
    }
}

} // namespace

ExitStatus runRender(const RenderOptions& options) {
    const Stopwatch total;
    ExportOptions output = options.output;
    output.path = options.pattern;
    checkOutputSettings(output);
    refuseSharedOutputs(options);
    if (options.yuv.raw)
        std::ignore = FrameLayout(*options.yuv.raw); // So do bad strides.
    const EditSource edits(options.edit, options.inputs);
    const Originals originals(options, options.inputs);
    if (!options.timingFile.empty()) {
        originals.refuseAsOutput(options.timingFile);
        refuseToReplaceOtherThanTiming(options.timingFile);
        prepareOutput(options.timingFile);
    }

    // With standard output there is no file to tidy up, and Ctrl-C must not wait for a full pipe.
    const bool piping = options.pattern == standardStream;
    if (piping)
        std::signal(SIGPIPE, SIG_IGN);
    else
        deferInterrupts();
    setThreadCount(options.threads);
    RendererOptions rendererOptions = options.renderer;
    rendererOptions.selfTest = true;
    Renderer renderer(builtinModules(), rendererOptions);
    std::optional<Timing> timing;
    const auto count = [&](const Timing& more) {
        (timing ? *timing : timing.emplace()).add(more);
    };
    const auto develop = [&](const fs::path& input) {
        output.path = namedAfter(options.pattern, input);
        if (!piping)
            originals.refuseAsOutput(output.path);
        if (!piping && !isWanted(output.path, options))
            return;
        if (isClipPath(output.path)) {
            developClip(renderer, ClipReader(input, options.yuv, interrupted), edits, output, count);
            return;
        }
        const std::shared_ptr<const Photo> photo = decodePhoto(input, options.yuv);
        printNotices(input, photo->notices);
        const Exported exported =
            exportPhoto(renderer, photo, edits.editFor(photo), output, {.cancelled = interrupted});
        printNotices(output.path, exported.notices);
        count(exported.timing);
    };
    const ExitStatus status = forEachFile(inputsOfShard(options), develop, [&] { renderer.device(); });

    if (timing && !options.timingFile.empty())
        writeFile(options.timingFile, timingJson(*timing, total.milliseconds()));
    return status;
}

} // namespace calotype::cli
