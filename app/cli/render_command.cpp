#include "app/cli/commands.h"
#include "app/cli/output_names.h"
#include "app/cli/progress_bar.h"
#include "app/cli/reports.h"
#include "engine/core/error.h"
#include "engine/core/lookahead.h"
#include "engine/core/parallel.h"
#include "engine/core/platform.h"
#include "engine/core/stopwatch.h"
#include "engine/core/strings.h"
#include "engine/export/export_line.h"
#include "engine/export/name_pattern.h"
#include "engine/export/workload.h"
#include "engine/io/atomic_file.h"
#include "engine/io/decode.h"
#include "engine/io/encode.h"
#include "engine/platform/signals.h"
#include "engine/video/clip_export.h"
#include "modules/builtin.h"

namespace calotype::cli {

namespace fs = std::filesystem;

namespace {

struct RenderJob {
    PhotoRef input;
    fs::path output;
    fs::path twin; ///< An earlier photo's output whose name differs only in case, if any.

    /// On a memory card, the twins are one file.
    bool mayReplace() const {
        std::error_code missing;
        return twin.empty() || (fs::exists(output, missing) && !fs::equivalent(output, twin, missing));
    }
};

/// Names and numbers come from all the inputs, so that they are the same in every shard and every run.
std::vector<RenderJob> jobsOfShard(const RenderOptions& options, const std::vector<ShootEntry>& photos) {
    OutputNames names;
    names.claim(options.timingFile, "--timing");
    std::vector<RenderJob> jobs;
    std::map<std::string, fs::path> caseless;
    for (int i = 0; i < std::ssize(photos); ++i) {
        fs::path output = nameFromPattern(options.pattern, photos[i].ref, i + 1);
        names.claim(output, photos[i].ref.path);
        fs::path twin = std::exchange(caseless[lowerCased(output.native())], output);
        if (i % options.shard.count == options.shard.index - 1)
            jobs.push_back({photos[i].ref, std::move(output), std::move(twin)});
    }
    return jobs;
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

/// Nothing if the job is skipped.
std::optional<ExportOptions> optionsFor(const RenderJob& job, const RenderOptions& options,
                                        const Originals& originals) {
    const bool piping = options.pattern == standardStream;
    if (!piping)
        originals.refuseAsOutput(job.output);
    ExportOptions own = options.output;
    own.path = job.output;
    own.overwrite = own.overwrite && job.mayReplace();
    return piping || isWanted(job.output, options) ? std::optional(own) : std::nullopt;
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

std::shared_ptr<const Photo> decodeInput(const PhotoRef& input, const RenderOptions& options) {
    checkInput(input);
    try {
        return input.copy.empty() ? decodePhoto(input.path, options.yuv) : decodeCopy(input);
    } catch (const UndecodableRaw& error) {
        if (options.takesEmbeddedJpeg)
            return decodeEmbeddedJpeg(input.path);
        const std::string_view cause = std::string_view(error.what()).substr(input.path.size() + 2);
        throw FileError(input.path, message("{}; --embedded-jpeg takes the {}x{} JPEG in it", cause,
                                            error.jpegSize.width, error.jpegSize.height));
    }
}

/// With a budget, memory counts for more than time.
bool overlaps(const RenderOptions& options) {
    return options.renderer.memoryBudget == 0;
}

int decodersOf(const RenderOptions& options, const std::vector<RenderJob>& jobs) {
    if (!overlaps(options) || jobs.size() == 1)
        return 1;
    std::uintmax_t largest = 0;
    for (const RenderJob& job : jobs) {
        std::error_code unreadable;
        if (const std::uintmax_t bytes = fs::file_size(job.input.path, unreadable); !unreadable)
            largest = std::max(largest, bytes);
    }
    return decodersFor(threadCount(), largest, physicalMemory());
}

/// `photos` counts those of all shards, which must choose as one run would.
RendererOptions rendererOptionsOf(const RenderOptions& options, std::size_t photos) {
    RendererOptions renderer = options.renderer;
    renderer.selfTest = true;
    if (photos == 1 && !isClipPath(options.pattern))
        renderer.device = choiceForOnePhoto(renderer.device, threadCount());
    return renderer;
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

/// `doubtful` are as leaveOutEarlierOutputs() gives them.
Originals originalsOf(const RenderOptions& options, const std::vector<ShootEntry>& photos,
                      const std::vector<std::string>& doubtful) {
    Originals originals(options, pathsOf(photos));
    for (const ShootEntry& photo : photos)
        originals.addPhoto(photo.companion);
    if (!doubtful.empty())
        printNotices(doubtful.front(),
                     {message("taken for an earlier output, and left alone ({} in all)", doubtful.size())});
    for (const std::string& file : options.output.overwrite ? doubtful : std::vector<std::string>())
        originals.addPhoto(file);
    return originals;
}

} // namespace

ExitStatus runRender(const RenderOptions& options) {
    const Stopwatch total;
    ExportOptions output = options.output;
    output.path = options.pattern;
    checkOutputSettings(output);
    std::vector<ShootEntry> photos = expandInputs(options.inputs, options.input);
    const std::vector<std::string> doubtful =
        leaveOutEarlierOutputs(photos, options.pattern,
                               output.metadata == MetadataChoice::None || output.path.extension() == ".pfm");
    const std::vector<RenderJob> jobs = jobsOfShard(options, photos);
    if (options.yuv.raw)
        std::ignore = FrameLayout(*options.yuv.raw); // So do bad strides.
    const EditSource edits(options.edit, pathsOf(photos));
    const Originals originals = originalsOf(options, photos, doubtful);
    if (!options.timingFile.empty()) {
        originals.refuseAsOutput(options.timingFile);
        refuseToReplaceOtherThanTiming(options.timingFile);
        prepareOutput(options.timingFile);
    }

    // With standard output there is no file to tidy up, and Ctrl-C must not wait for a full pipe.
    if (options.pattern == standardStream)
        surviveClosedPipes();
    else
        deferInterrupts();
    setThreadCount(options.threads);
    Renderer renderer(builtinModules(), rendererOptionsOf(options, photos.size()));
    std::optional<Timing> timing;
    const auto count = [&](const Timing& more) {
        (timing ? *timing : timing.emplace()).add(more);
    };
    const auto decode = [&](int index) -> std::optional<ExportTask> {
        const std::optional<ExportOptions> own = optionsFor(jobs[index], options, originals);
        if (!own)
            return std::nullopt;
        return ExportTask{.photo = decodeInput(jobs[index].input, options), .options = *own};
    };
    Lookahead<std::optional<ExportTask>> decoded(static_cast<int>(jobs.size()), decodersOf(options, jobs),
                                                 decode);
    const auto prepare = [&](int) {
        std::optional<ExportTask> task = decoded.next();
        if (task) {
            printNotices(task->photo->path, task->photo->notices);
            task->edit = edits.editFor(task->photo);
        }
        return task;
    };
    ExportLine line(renderer, static_cast<int>(jobs.size()), std::cref(prepare),
                    {.cancelled = interrupted, .overlaps = overlaps(options)});
    const ProgressBar bar(static_cast<int>(jobs.size()));
    int done = 0;
    int skipped = 0;
    const auto develop = [&](const fs::path& input) {
        bar.show(done, skipped);
        const RenderJob& job = jobs[done++];
        if (isClipPath(output.path)) {
            if (const std::optional<ExportOptions> own = optionsFor(job, options, originals))
                developClip(renderer, ClipReader(input, options.yuv, interrupted), edits, *own, count);
        } else if (const std::optional<Exported> exported = line.next()) {
            printNotices(job.output, exported->notices);
            count(exported->timing);
        } else {
            ++skipped;
        }
    };
    std::vector<std::string> inputs(jobs.size());
    std::ranges::transform(jobs, inputs.begin(), [](const RenderJob& job) { return job.input.path; });
    const ExitStatus status = forEachFile(inputs, develop, [&] { renderer.device(); });

    if (timing && !options.timingFile.empty())
        writeFile(options.timingFile, timingJson(*timing, total.milliseconds()));
    return status;
}

} // namespace calotype::cli
