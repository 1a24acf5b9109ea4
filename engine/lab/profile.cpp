#include "engine/lab/profile.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

double middleOf(std::vector<double>& values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

template <class Figure>
Spread spreadOver(const std::vector<Timing>& timings, Figure figureOf) {
    std::vector<double> values(timings.size());
    std::ranges::transform(timings, values.begin(), figureOf);
    return Spread::of(std::move(values));
}

/// Renders one request again and again, and keeps account of progress and of what went wrong.
class ProfileRuns {
public:
    ProfileRuns(RenderRequest request, const RenderMonitor& monitor, int planned)
        : request_(std::move(request)), monitor_(monitor), planned_(planned) {}

    Timing once(Renderer& renderer, bool trace = false) {
        monitor_.check();
        renderer.forgetPictures();
        request_.trace = trace;
        RenderMonitor part{.cancelled = monitor_.cancelled};
        if (monitor_.progress) {
            part.progress = [this](double fraction) {
                monitor_.progress((done_ + fraction) / planned_);
            };
        }
        Timing timing = renderer.render(request_, part).timing;
        if (part.progress)
            part.progress(1);
        ++done_;
        fallbacks += timing.fallbacks;
        failures.insert(failures.end(), timing.failures.begin(), timing.failures.end());
        return timing;
    }

    std::vector<Timing> repeat(Renderer& renderer, int count) {
        std::vector<Timing> timings(count);
        std::ranges::generate(timings, [&] { return once(renderer); });
        return timings;
    }

    int fallbacks = 0;
    std::vector<DeviceFailure> failures;

private:
    RenderRequest request_;
    const RenderMonitor& monitor_;
    int planned_;
    int done_ = 0;
};

void takeModuleMedians(DeviceProfile& profile, const std::vector<Timing>& unfused) {
    profile.timing.modules = unfused.back().modules;
    for (ModuleTime& module : profile.timing.modules) {
        profile.modules.push_back(spreadOver(unfused, [&](const Timing& timing) {
            const auto found = std::ranges::find(timing.modules, module.name, &ModuleTime::name);
            return found == timing.modules.end() ? 0 : found->ms;
        }));
        module.ms = profile.modules.back().median;
    }
    profile.transfers = spreadOver(unfused, [](const Timing& timing) {
        Transfers all;
        for (const ModuleTime& module : timing.modules)
            all.add(module.transfers);
        return all.ms;
    });
}

} // namespace

Spread Spread::of(std::vector<double> values) {
    if (values.empty())
        return {};
    Spread spread{.median = middleOf(values), .least = values.front(), .most = values.back()};
    for (double& value : values)
        value = std::abs(value - spread.median);
    spread.deviation = middleOf(values);
    return spread;
}

DeviceProfile profileDevice(const Registry& registry, const RendererOptions& device,
                            const RenderRequest& request, const ProfileOptions& options,
                            const RenderMonitor& monitor) {
    RendererOptions setup = device;
    setup.selfTest = false;                            // It would compete for the device.
    setup.strict |= request.purpose == Purpose::Draft; // Else the CPU would stand in.
    // The CPU times each node of a shared pass, so its warm runs serve for the modules too.
    const bool fuses = setup.fuse && setup.device.kind != DeviceChoice::Kind::Cpu;
    const int warmRuns = std::max(options.warmRuns, 1);
    const int coldRuns = std::max(options.coldRuns, 0);
    ProfileRuns runs(request, monitor, 2 + coldRuns + warmRuns + (fuses ? 1 + warmRuns : 0));

    DeviceProfile profile;
    std::optional<Renderer> renderer(std::in_place, registry, setup); // One at a time, to share no budget.
    profile.firstMs = runs.once(*renderer).pipelineMs;
    std::vector<double> cold(coldRuns);
    for (double& ms : cold)
        ms = runs.once(renderer.emplace(registry, setup)).pipelineMs;
    profile.cold = Spread::of(cold.empty() ? std::vector{profile.firstMs} : cold);

    std::vector<Timing> warm = runs.repeat(*renderer, warmRuns);
    profile.warm = spreadOver(warm, &Timing::pipelineMs);
    profile.timing = warm.back();
    profile.timing.pipelineMs = profile.warm.median;

    if (fuses) {
        setup.fuse = false;
        runs.once(renderer.emplace(registry, setup));
        warm = runs.repeat(*renderer, warmRuns);
    }
    takeModuleMedians(profile, warm);
    profile.traced = runs.once(*renderer, true);
    profile.timing.fallbacks = runs.fallbacks;
    profile.timing.failures = std::move(runs.failures);
    return profile;
}

std::vector<DeviceChoice> usableDevices() {
    return usableDevices(listOpenClDevices());
}

std::vector<DeviceChoice> usableDevices(const std::vector<OpenClDeviceInfo>& listed) {
    std::vector<DeviceChoice> choices{{.kind = DeviceChoice::Kind::Cpu}};
    for (int index = 0; index < std::ssize(listed); ++index) {
        if (listed[index].problem.empty())
            choices.push_back({.kind = DeviceChoice::Kind::OpenCl, .index = index});
    }
    return choices;
}

} // namespace calotype
