#include "engine/lab/comparison.h"

#include "engine/lab/angles.h"
#include "engine/lab/stages.h"
#include "engine/render/pipeline.h"

#include <algorithm>

namespace calotype {

namespace {

/// The instances that run on a side's device; all of them, if there is no list.
using OnDevice = std::optional<std::vector<std::string>>;

RenderMonitor monitorOfPart(const RenderMonitor& monitor, std::size_t part, std::size_t parts) {
    if (!monitor.progress)
        return monitor;
    return {monitor.cancelled, [progress = monitor.progress, part, parts](double fraction) {
                progress((static_cast<double>(part) + fraction) / static_cast<double>(parts));
            }};
}

} // namespace

/// One side of a comparison. Whatever it gives, its own device has just computed.
class StrictSide {
public:
    StrictSide(const Registry& registry, DeviceChoice choice, RendererOptions options)
        : demandsOpenCl_(choice.kind == DeviceChoice::Kind::OpenCl),
          renderer_(registry, strictOn(choice, std::move(options))) {}

    bool isCpu() { return renderer_.device() == DeviceKind::Cpu && !demandsOpenCl_; }

    Rendered render(RenderRequest request, const OnDevice& onDevice, const RenderMonitor& monitor) {
        request.onlyOnOpenCl = onDevice;
        renderer_.forgetPictures();
        Rendered rendered = renderer_.render(request, monitor);
        const Timing& timing = rendered.timing;
        if (!isCpu() && (timing.device != DeviceKind::OpenCl || timing.fallbacks > 0 || rendered.standIn))
            throw DeviceError(message("the CPU did the work of the OpenCL device"), false);
        return rendered;
    }

    /// Computes one pixel first, so that the time leaves out the compiler's.
    Rendered renderTimed(const RenderRequest& request, const RenderMonitor& monitor) {
        RenderRequest onePixel = request;
        const Rect region = request.region.value_or(Rect{0, 0, 1, 1});
        onePixel.region = Rect{region.x, region.y, 1, 1};
        render(onePixel, std::nullopt, {.cancelled = monitor.cancelled});
        return render(request, std::nullopt, monitor);
    }

private:
    static RendererOptions strictOn(DeviceChoice choice, RendererOptions options) {
        options.device = choice;
        options.strict = true;
        options.selfTest = false;
        return options;
    }

    bool demandsOpenCl_;
    Renderer renderer_;
};

class Comparer::State {
public:
    State(const Registry& registry, DeviceChoice a, DeviceChoice b, const RendererOptions& options)
        : registry_(registry), a_(registry, a, options), b_(registry, b, options) {}

    Comparison compare(RenderRequest a, RenderRequest b, const RenderMonitor& monitor) {
        a = inLinearFloats(std::move(a));
        b = inLinearFloats(std::move(b));
        const Size size = regionOf(a).size();
        if (regionOf(b).size() != size)
            throw UsageError(message("the two pictures differ in size, so they cannot be compared"));
        const auto sideOf = [](Rendered rendered) {
            return ComparedSide{rendered.pixels, std::move(rendered.timing), rendered.pixels};
        };
        Comparison result{sideOf(a_.renderTimed(a, monitorOfPart(monitor, 0, 2))),
                          sideOf(b_.renderTimed(b, monitorOfPart(monitor, 1, 2)))};
        result.ofAngles = magnitudeEdit(registry_, a.edit) && magnitudeEdit(registry_, b.edit);
        if (result.ofAngles) {
            const RenderMonitor quiet{.cancelled = monitor.cancelled};
            result.a.comparable = comparable(a_, a, std::nullopt, quiet);
            result.b.comparable = comparable(b_, b, std::nullopt, quiet);
        }
        monitor.check();
        result.difference = differenceOf(result.a.comparable, result.b.comparable);
        return result;
    }

    std::vector<ModuleDifference> compareModules(RenderRequest request, const RenderMonitor& monitor) {
        request = inLinearFloats(std::move(request));
        const std::vector<std::string> names = workingInstances(request);
        std::vector<ModuleDifference> rows;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const RenderMonitor part = monitorOfPart(monitor, index, names.size());
            ModuleDifference row = compareInstance(request, names, index, part);
            if (row.own.passes() && !row.accumulated.passes() && !firstToDiverge(rows))
                blameFaintErrors(rows, probeAfter(request, names, index), row.name, part);
            rows.push_back(std::move(row));
        }
        return rows;
    }

    std::optional<ModuleDifference> compareModule(RenderRequest request, const std::string& instance,
                                                  const RenderMonitor& monitor) {
        request = inLinearFloats(std::move(request));
        const std::vector<std::string> names = workingInstances(request);
        const auto found = std::ranges::find(names, instance);
        if (found == names.end())
            return std::nullopt;
        return compareInstance(request, names, found - names.begin(), monitor);
    }

private:
    /// A place in the pipeline at which to measure.
    struct Probe {
        RenderRequest request;
        Measure measure = Measure::AsShown;
    };

    RenderRequest inLinearFloats(RenderRequest request) const {
        request.space = linearSrgb_;
        request.format = rgbFloat;
        return request;
    }

    Rect regionOf(const RenderRequest& request) const {
        return request.region.value_or(Rect::of(geometryOf(registry_, request).resultSize()));
    }

    std::vector<std::string> workingInstances(const RenderRequest& request) const {
        const Pipeline pipeline = buildPipeline(registry_, request);
        std::vector<std::string> names;
        for (int node = 0; node < pipeline.graph.size(); ++node) {
            // The photo's samples count toward the first instance, which may do nothing else.
            const std::string name = pipeline.graph.ownerName(node);
            if (pipeline.graph[node].kind != Node::Kind::Source && std::ranges::count(names, name) == 0)
                names.push_back(name);
        }
        return names;
    }

    Probe probeAfter(RenderRequest request, const std::vector<std::string>& names, std::size_t index) const {
        if (index + 1 == names.size())
            return {std::move(request), Measure::AsShown};
        request.edit = editUpTo(registry_, std::move(request.edit), names[index]);
        // What makes the picture fit for a screen would hide errors in the brightest and strongest colours.
        for (Instance& instance : request.edit.instances) {
            const Module* module = registry_.find(instance.id);
            if (module && module->stage == Stage::Output && !module->shape && instance.name != names[index] &&
                module->presence == Presence::Required)
                instance.values = module->defaults(*request.photo);
        }
        return {std::move(request), Measure::Unclamped};
    }

    PixelBuffer comparable(StrictSide& side, const RenderRequest& request, OnDevice onDevice,
                           const RenderMonitor& monitor) const {
        if (!magnitudeEdit(registry_, request.edit))
            return side.render(request, onDevice, monitor).pixels;
        RenderRequest full = atFullSize(registry_, request);
        // The instance that scales hands its place to the last, so that the device has something to do.
        if (onDevice && !full.edit.find(onDevice->back())->enabled)
            onDevice->push_back(workingInstances(full).back());
        const PixelBuffer angles = side.render(full, onDevice, monitor).pixels;
        full.edit = magnitudeEdit(registry_, full.edit).value_or(full.edit);
        return anglesAsColors(angles, side.render(full, onDevice, monitor).pixels, regionOf(request).size());
    }

    /// For each placement. It works in bands, to bound the memory.
    std::vector<Difference> measure(Probe probe, const std::vector<OnDevice>& placements,
                                    const RenderMonitor& monitor) {
        constexpr std::int64_t pixelsInBand = 8 << 20;
        const Rect whole = regionOf(probe.request);
        const int height = ceilDivide(whole.height, static_cast<int>(whole.area() / pixelsInBand) + 1);
        const RenderMonitor quiet{.cancelled = monitor.cancelled};
        std::vector<DifferenceTally> tallies(placements.size(), DifferenceTally(probe.measure));
        for (int top = 0; top < whole.height; top += height) {
            const int bottom = std::min(top + height, whole.height);
            probe.request.region = Rect{whole.x, whole.y + top, whole.width, bottom - top};
            PixelBuffer a;
            PixelBuffer b;
            for (std::size_t i = 0; i < placements.size(); ++i) {
                if (i == 0 || !a_.isCpu())
                    a = comparable(a_, probe.request, placements[i], quiet);
                if (i == 0 || !b_.isCpu())
                    b = comparable(b_, probe.request, placements[i], quiet);
                tallies[i].add(a, b);
            }
            if (monitor.progress)
                monitor.progress(static_cast<double>(bottom) / whole.height);
        }
        std::vector<Difference> differences(tallies.size());
        std::ranges::transform(tallies, differences.begin(), &DifferenceTally::result);
        return differences;
    }

    ModuleDifference compareInstance(const RenderRequest& request, const std::vector<std::string>& names,
                                     std::size_t index, const RenderMonitor& monitor) {
        std::vector<OnDevice> placements{std::vector{names[index]}};
        if (index + 1 == names.size())
            placements.emplace_back();
        else if (index > 0)
            placements.emplace_back(
                std::vector(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(index) + 1));
        const std::vector<Difference> found = measure(probeAfter(request, names, index), placements, monitor);
        return {request.edit.find(names[index])->id, names[index], found.front(), found.back()};
    }

    /// An error in the deepest shadows may show only once a later instance has lifted them.
    void blameFaintErrors(std::vector<ModuleDifference>& rows, const Probe& probe, const std::string& later,
                          const RenderMonitor& monitor) {
        std::vector<OnDevice> placements;
        placements.reserve(rows.size());
        for (const ModuleDifference& row : rows)
            placements.emplace_back(std::vector{row.name});
        const std::vector<Difference> found = measure(probe, placements, {.cancelled = monitor.cancelled});
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (found[i].passes())
                continue;
            rows[i].own = found[i];
            rows[i].seenAfter = later;
        }
    }

    const Registry& registry_;
    std::shared_ptr<const OutputSpace> linearSrgb_ = outputSpace("linear-srgb");
    StrictSide a_;
    StrictSide b_;
};

PixelBuffer errorMap(const Comparison& comparison) {
    return errorMap(comparison.a.comparable, comparison.b.comparable);
}

const ModuleDifference* firstToDiverge(const std::vector<ModuleDifference>& modules) {
    const auto found = std::ranges::find_if_not(modules, &ModuleDifference::passes);
    return found == modules.end() ? nullptr : &*found;
}

Comparer::Comparer(const Registry& registry, DeviceChoice a, DeviceChoice b, const RendererOptions& options)
    : state_(std::make_unique<State>(registry, a, b, options)) {}

Comparer::~Comparer() = default;

Comparison Comparer::compare(const RenderRequest& a, const RenderRequest& b, const RenderMonitor& monitor) {
    return state_->compare(a, b, monitor);
}

std::vector<ModuleDifference> Comparer::compareModules(const RenderRequest& request,
                                                       const RenderMonitor& monitor) {
    return state_->compareModules(request, monitor);
}

std::optional<ModuleDifference> Comparer::compareModule(const RenderRequest& request,
                                                        const std::string& instance,
                                                        const RenderMonitor& monitor) {
    return state_->compareModule(request, instance, monitor);
}

} // namespace calotype
