#include "engine/lab/baseline_record.h"

#include <algorithm>

namespace calotype {

namespace {

baseline::Written storedSpread(const Spread& spread) {
    return {{"median", spread.median},
            {"least", spread.least},
            {"most", spread.most},
            {"deviation", spread.deviation}};
}

Spread readSpread(const baseline::Read& record) {
    return {.median = baseline::readMilliseconds(record, "median"),
            .least = baseline::readMilliseconds(record, "least"),
            .most = baseline::readMilliseconds(record, "most"),
            .deviation = baseline::readMilliseconds(record, "deviation")};
}

const baseline::Read& filledList(const baseline::Read& record, const char* key) {
    const baseline::Read& list = record.at(key);
    if (!list.is_array() || list.empty())
        throw std::domain_error(message("it lists no {}", key));
    return list;
}

} // namespace

DeviceTimes DeviceTimes::of(const DeviceProfile& profile) {
    DeviceTimes times{DeviceLabel::of(profile.timing), profile.warm};
    for (std::size_t i = 0; i < profile.modules.size(); ++i)
        times.modules.push_back({profile.timing.modules[i].name, profile.modules[i]});
    return times;
}

std::filesystem::path TimeBaseline::fileIn(const std::filesystem::path& folder,
                                           const std::filesystem::path& photo) {
    return folder / (photo.filename().string() + ".times.json");
}

void TimeBaseline::save(const std::filesystem::path& file, const RenderRequest& request,
                        IfExists ifExists) const {
    baseline::Written members;
    for (const DeviceTimes& times : devices) {
        baseline::Written record = baseline::labelRecord(times.device);
        record["warm_ms"] = storedSpread(times.warm);
        for (const auto& [name, ms] : times.modules)
            record["modules"].push_back({{"name", name}, {"warm_ms", storedSpread(ms)}});
        members["devices"].push_back(std::move(record));
    }
    baseline::writeRecord(file, request, version, members, ifExists);
}

TimeBaseline TimeBaseline::load(const std::filesystem::path& file, const RenderRequest& request) {
    TimeBaseline loaded;
    loaded.version = baseline::readRecord(file, request, [&](const baseline::Read& record) {
        for (const baseline::Read& device : filledList(record, "devices")) {
            DeviceTimes times{baseline::readLabel(device), readSpread(device.at("warm_ms"))};
            for (const baseline::Read& module : filledList(device, "modules"))
                times.modules.push_back({module.at("name"), readSpread(module.at("warm_ms"))});
            loaded.devices.push_back(std::move(times));
        }
    });
    return loaded;
}

std::vector<const DeviceTimes*> TimeBaseline::counterpartsOf(const std::vector<DeviceTimes>& now) const {
    std::vector<const DeviceTimes*> found(now.size());
    const auto freeOfKind = [&](DeviceKind kind) {
        std::vector<const DeviceTimes*> free;
        for (const DeviceTimes& times : devices) {
            if (times.device.kind == kind && std::ranges::find(found, &times) == found.end())
                free.push_back(&times);
        }
        return free;
    };
    for (std::size_t i = 0; i < now.size(); ++i) {
        const std::vector<const DeviceTimes*> free = freeOfKind(now[i].device.kind);
        const auto named = std::ranges::find(free, now[i].device.name,
                                             [](const DeviceTimes* times) { return times->device.name; });
        found[i] = named == free.end() ? nullptr : *named;
    }
    for (const DeviceKind kind : {DeviceKind::Cpu, DeviceKind::OpenCl}) {
        std::vector<std::size_t> unpaired;
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (now[i].device.kind == kind && !found[i])
                unpaired.push_back(i);
        }
        if (const std::vector<const DeviceTimes*> free = freeOfKind(kind);
            free.size() == 1 && unpaired.size() == 1)
            found[unpaired.front()] = free.front();
    }
    return found;
}

std::vector<TimeCheck> checkTimes(const DeviceTimes& before, const DeviceTimes& now, double margin) {
    const auto check = [margin](const std::string& module, const Spread& old, const Spread& present,
                                double grainMs) {
        const double spreadMs = 3 * std::max(old.deviation, present.deviation);
        return TimeCheck{module, old.median, present.median, old.median * (1 + margin) + spreadMs + grainMs};
    };
    constexpr double clockGrainMs = 0.1;
    std::vector<TimeCheck> checks{check("", before.warm, now.warm, clockGrainMs)};
    // A module that takes next to no time may double by chance, and nobody would notice.
    const double moduleGrainMs = std::max(clockGrainMs, before.warm.median / 100);
    for (const auto& [name, ms] : now.modules) {
        if (const auto old = std::ranges::find(before.modules, name, &DeviceTimes::OfModule::name);
            old != before.modules.end())
            checks.push_back(check(name, old->ms, ms, moduleGrainMs));
    }
    return checks;
}

} // namespace calotype
