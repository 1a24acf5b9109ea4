#include "app/cli/compare_command.h"

#include "app/cli/compare_results.h"
#include "engine/core/parallel.h"
#include "engine/io/encode.h"
#include "engine/lab/module_trials.h"
#include "modules/builtin.h"

namespace calotype::cli {

namespace {

/// "auto" may mean the CPU, and the CPU always agrees with itself.
DeviceChoice openClIfAuto(DeviceChoice choice) {
    return choice.kind == DeviceChoice::Kind::Auto ? DeviceChoice{.kind = DeviceChoice::Kind::OpenCl}
                                                   : choice;
}

/// Throws DeviceUnavailable.
CompareResults labelledResults(DeviceChoice against, DeviceChoice device) {
    if (against.kind == DeviceChoice::Kind::Cpu && device.kind == DeviceChoice::Kind::Cpu)
        throw UsageError(message("--device and --against are both the CPU; one must be opencl or opencl:N"));
    const std::vector<OpenClDeviceInfo> listed = listOpenClDevices();
    const auto labelOf = [&](std::optional<int> index) {
        return index ? DeviceLabel{DeviceKind::OpenCl, listed[*index].name, listed[*index].driverLabel()}
                     : DeviceLabel{DeviceKind::Cpu, cpuDeviceName()};
    };
    const std::optional<int> first = chooseOpenClDevice(against, listed);
    const std::optional<int> second = chooseOpenClDevice(device, listed);
    if (first == second)
        printMessage(
            message("note: both sides are one device, so this shows only whether it repeats itself"));
    return {labelOf(first), labelOf(second)};
}

ComparedPhoto::Overall overallOf(const Comparison& comparison) {
    const Difference& difference = comparison.difference;
    const auto worstCodes = [&](const ComparedSide& side) {
        const float* pixel =
            side.pixels.row<float>(difference.worstY) + std::ptrdiff_t{3} * difference.worstX;
        return Vector3{shownCode(pixel[0]), shownCode(pixel[1]), shownCode(pixel[2])};
    };
    return {comparison.a.pixels.size(), difference,          comparison.ofAngles,
            comparison.a.timing,        comparison.b.timing, worstCodes(comparison.a),
            worstCodes(comparison.b)};
}

class DeviceCheck {
public:
    explicit DeviceCheck(const CompareOptions& options)
        : options_(options), files_(options), edits_(options.edit, files_.photos()) {
        if (!options.differencePattern.empty()) {
            pixelFormatFor(options.differencePattern, 8);
            files_.refuseShared(
                [this](const std::filesystem::path& photo) { return differenceFile(photo); },
                message("each needs a name of its own, as with --difference 'out/{{name}}.png'"));
        }
        // With its name forgotten, `--overwrite --report *.CR2` would replace the first photo.
        const std::filesystem::path kind = std::filesystem::path(options.reportFile).extension();
        if (!options.reportFile.empty() && kind != ".html" && kind != ".htm")
            throw UsageError(
                message("--report takes a name that ends in .html, not \"{}\"", options.reportFile));
    }

    ExitStatus run() {
        const DeviceChoice against = openClIfAuto(options_.against);
        const DeviceChoice device = openClIfAuto(options_.renderer.device);
        results_ = labelledResults(against, device);
        if (!options_.reportFile.empty())
            files_.prepare(options_.reportFile);
        Comparer comparer(builtinModules(), against, device, options_.renderer);
        const ExitStatus status = forEachFile(
            files_.photos(), [&](const std::filesystem::path& path) { checkAndTell(comparer, path); });

        if (options_.json)
            printResult(compareJson(results_));
        else if (results_.wantsSummary())
            printResult(compareSummaryText(results_));
        if (!options_.reportFile.empty())
            writeFile(options_.reportFile, compareHtml(results_), files_.ifExists());
        return status;
    }

private:
    std::filesystem::path differenceFile(const std::filesystem::path& photo) const {
        return namedAfter(options_.differencePattern, photo);
    }

    void checkAndTell(Comparer& comparer, const std::filesystem::path& path) {
        ComparedPhoto& result = results_.photos.emplace_back(ComparedPhoto{.path = path});
        std::exception_ptr failure;
        try {
            check(comparer, result);
        } catch (const DeviceError& error) {
            result.failure = error.failure;
        } catch (const std::exception& error) {
            result.error = error.what();
            failure = std::current_exception();
        }
        if (!options_.json && (result.overall || result.failure))
            printResult((std::exchange(hasPrinted_, true) ? "\n" : "") + comparedPhotoText(result, results_));
        if (failure)
            std::rethrow_exception(failure);
        if (const std::string problem = result.problem(); !problem.empty())
            throw FileError(
                path, options_.newBaseline.empty() ? problem : message("{}; no baseline is saved", problem));
    }

    void check(Comparer& comparer, ComparedPhoto& result) {
        const std::shared_ptr<const Photo> photo = files_.decode(result.path);
        const RenderRequest request{.photo = photo,
                                    .edit = edits_.editFor(photo),
                                    .space = outputSpace("linear-srgb"),
                                    .format = rgbFloat,
                                    .fitInside = options_.output.fitInside,
                                    .region = options_.output.region};
        result.edit = request.edit;
        const std::filesystem::path newFile = PixelBaseline::fileIn(options_.newBaseline, result.path);
        if (!options_.newBaseline.empty())
            files_.prepare(newFile);

        const PixelBaseline now = compareWhole(comparer, request, result);
        result.modules = comparer.compareModules(request);
        if (options_.allModules)
            tryEachModule(comparer, request, result);
        if (!options_.newBaseline.empty() && result.problem().empty()) {
            now.save(newFile, request, files_.ifExists());
            result.savedBaseline = newFile;
        }
    }

    /// Does all that needs both whole pictures, so that they are gone before the modules' turn.
    PixelBaseline compareWhole(Comparer& comparer, const RenderRequest& request,
                               ComparedPhoto& result) const {
        std::optional<PixelBaseline> before;
        if (!options_.baseline.empty())
            before = PixelBaseline::load(PixelBaseline::fileIn(options_.baseline, result.path), request);
        const bool wantsDifference = !options_.differencePattern.empty();
        if (wantsDifference)
            files_.prepare(differenceFile(result.path));

        const Comparison comparison = comparer.compare(request, request);
        result.overall = overallOf(comparison);
        if (before)
            result.baseline = {before->device, before->version, before->ms,
                               before->differenceTo(comparison.b.comparable)};
        if (wantsDifference || !options_.reportFile.empty()) {
            const PixelBuffer errors = errorMap(comparison);
            if (wantsDifference)
                writePicture(differenceFile(result.path), heatMap(errors, options_.gain, rgb8),
                             {.overwrite = options_.output.overwrite});
            if (!options_.reportFile.empty())
                result.picturesHtml = picturesHtml(comparison, errors, options_.gain);
        }
        if (options_.newBaseline.empty())
            return {};
        return {results_.device, comparison.b.timing.pipelineMs, baselineCodes(comparison.b.comparable)};
    }

    static void tryEachModule(Comparer& comparer, const RenderRequest& request, ComparedPhoto& result) {
        for (const ModuleTrial& trial : moduleTrials(builtinModules(), request)) {
            try {
                if (const std::optional<ModuleDifference> found =
                        comparer.compareModule(trial.request, trial.id))
                    result.trials.push_back({trial.values, *found});
            } catch (const DeviceError& error) {
                result.trials.push_back({trial.values, {trial.id, trial.id}, error.failure});
            }
        }
    }

    const CompareOptions& options_;
    CheckedFiles files_;
    EditSource edits_;
    CompareResults results_;
    bool hasPrinted_ = false;
};

} // namespace

ExitStatus runCompare(const CompareOptions& options) {
    setThreadCount(options.threads);
    return DeviceCheck(options).run();
}

} // namespace calotype::cli
