#include "app/cli/bench_command.h"

#include "app/cli/synthetic_photo.h"
#include "engine/core/parallel.h"
#include "engine/core/strings.h"
#include "modules/builtin.h"

#include <algorithm>

namespace calotype::cli {

namespace {

PixelFormat formatOfDepth(int depth) {
    if (depth == 32)
        return rgbFloat;
    return depth == 16 ? rgb16 : rgb8;
}

EditOptions editOptionsToTime(const BenchmarkOptions& options) {
    EditOptions edit = options.edit;
    if (options.inputs.empty() && edit.start == Start::Sidecar)
        edit.start = Start::DefaultLook;
    return edit;
}

std::vector<DeviceChoice> devicesToTime(const BenchmarkOptions& options) {
    if (options.everyDevice)
        return usableDevices(devicesUnlessCrashed());
    // A missing device fails once, and not for each photo.
    if (options.renderer.device.kind == DeviceChoice::Kind::OpenCl)
        chooseOpenClDevice(options.renderer.device, listOpenClDevices());
    return {options.renderer.device};
}

class Benchmark {
public:
    explicit Benchmark(const BenchmarkOptions& options)
        : options_(options),
          files_(options),
          edits_(editOptionsToTime(options), files_.photos()),
          space_(outputSpace(options.output.profile)),
          devices_(devicesToTime(options)) {}

    ExitStatus run() {
        if (!options_.traceFile.empty())
            files_.prepare(options_.traceFile);
        const std::shared_ptr<const Photo> synthetic = options_.inputs.empty() ? syntheticPhoto() : nullptr;
        const ExitStatus status =
            forEachFile(synthetic ? std::vector{synthetic->path} : files_.photos(),
                        [&](const std::filesystem::path& path) { timeAndTell(path, synthetic); });

        const bool isOnePhoto = options_.inputs.size() <= 1 && files_.photos() == options_.inputs;
        if (options_.json && !isOnePhoto)
            printResult(benchJson(results_, options_));
        else if (options_.json && !results_.front().devices.empty())
            printResult(benchJson(results_.front(), options_));
        if (!options_.traceFile.empty() && !traces_.empty())
            writeFile(options_.traceFile, chromeTrace(traces_), files_.ifExists());
        return status;
    }

private:
    void timeAndTell(const std::filesystem::path& path, const std::shared_ptr<const Photo>& synthetic) {
        BenchedPhoto& result = results_.emplace_back(BenchedPhoto{.path = path});
        std::exception_ptr failure;
        try {
            time(synthetic ? synthetic : files_.decode(path), result);
        } catch (const std::exception& error) {
            result.error = error.what();
            failure = std::current_exception();
        }
        if (!options_.json && !result.devices.empty())
            printResult((results_.size() > 1 ? "\n" : "") + benchText(result, options_));
        if (failure)
            std::rethrow_exception(failure);
    }

    void time(const std::shared_ptr<const Photo>& photo, BenchedPhoto& result) {
        const RenderRequest request{.photo = photo,
                                    .edit = edits_.editFor(photo),
                                    .space = space_,
                                    .format = formatOfDepth(options_.output.depth.value_or(8)),
                                    .fitInside = options_.output.fitInside,
                                    .region = options_.output.region};
        std::optional<TimeBaseline> before;
        if (!options_.baseline.empty())
            before = TimeBaseline::load(TimeBaseline::fileIn(options_.baseline, photo->path), request);
        const std::filesystem::path newFile = TimeBaseline::fileIn(options_.newBaseline, photo->path);
        if (!options_.newBaseline.empty())
            files_.prepare(newFile);

        result.size = photo->pixels.size();
        TimeBaseline now;
        RendererOptions renderer = options_.renderer;
        for (const DeviceChoice& device : devices_) {
            renderer.device = device;
            result.devices.push_back({profileDevice(builtinModules(), renderer, request, options_.runs)});
            const DeviceProfile& profile = result.devices.back().profile;
            now.devices.push_back(DeviceTimes::of(profile));
            Timing& trace = traces_.emplace_back(profile.traced);
            if (files_.photos().size() > 1)
                trace.deviceName =
                    std::filesystem::path(photo->path).filename().string() + ": " + trace.deviceName;
        }

        if (before || !options_.newBaseline.empty())
            requireOwnTimes(result);
        if (before)
            check(*before, now, result);
        if (!options_.newBaseline.empty())
            now.save(newFile, request, files_.ifExists());
    }

    /// Times that are partly the CPU's say nothing of a driver.
    static void requireOwnTimes(const BenchedPhoto& result) {
        for (const BenchedDevice& device : result.devices) {
            if (const Timing& timing = device.profile.timing;
                timing.fallbacks > 0 || !timing.failures.empty())
                throw FileError(result.path, message("OpenCL failed, so no baseline is saved or checked"));
        }
    }

    void check(const TimeBaseline& before, const TimeBaseline& now, BenchedPhoto& result) const {
        const std::vector<const DeviceTimes*> counterparts = before.counterpartsOf(now.devices);
        std::vector<std::string> problems;
        for (std::size_t i = 0; i < counterparts.size(); ++i) {
            const std::string& name = now.devices[i].device.name;
            if (!counterparts[i]) {
                problems.push_back(message("the baseline has no times for {}", name));
                continue;
            }
            const std::vector<TimeCheck> times =
                checkTimes(*counterparts[i], now.devices[i], options_.marginPercent / 100.0);
            result.devices[i].baseline = {counterparts[i]->device, before.version, times};
            if (!std::ranges::all_of(times, &TimeCheck::passes))
                problems.push_back(message("{} is slower than its baseline allows", name));
        }
        // A driver that hides the GPU altogether must not pass.
        for (const DeviceTimes& old : before.devices) {
            if (options_.everyDevice && std::ranges::find(counterparts, &old) == counterparts.end())
                problems.push_back(message("the baseline's device {} is no longer there", old.device.text()));
        }
        if (!problems.empty())
            throw FileError(result.path, joined(problems, "; "));
    }

    const BenchmarkOptions& options_;
    CheckedFiles files_;
    EditSource edits_;
    std::shared_ptr<const OutputSpace> space_;
    std::vector<DeviceChoice> devices_;
    std::vector<BenchedPhoto> results_;
    std::vector<Timing> traces_;
};

} // namespace

std::optional<double> BenchedPhoto::speedUp(const BenchedDevice& device,
                                            std::optional<std::size_t> module) const {
    const DeviceProfile& cpu = devices.front().profile;
    const DeviceProfile& other = device.profile;
    if (cpu.timing.device != DeviceKind::Cpu || other.timing.device == DeviceKind::Cpu ||
        other.timing.fallbacks > 0 || (module && other.timing.modules[*module].device == DeviceKind::Cpu))
        return std::nullopt;
    const double cpuMs = module ? cpu.modules[*module].median : cpu.warm.median;
    const double otherMs = module ? other.modules[*module].median : other.warm.median;
    return cpuMs > 0 && otherMs > 0 ? std::optional(cpuMs / otherMs) : std::nullopt;
}

ExitStatus runBenchmark(const BenchmarkOptions& options) {
    setThreadCount(options.threads);
    return Benchmark(options).run();
}

} // namespace calotype::cli
