#include "app/cli/bench_command.h"
#include "app/cli/json_records.h"
#include "app/cli/report_table.h"

namespace calotype::cli {

namespace {

std::string benchFigure(double ms) {
    return fmt::format("{:.2f}", ms);
}

ReportTable spreadsTable(const BenchedPhoto& photo, const BenchedDevice& device) {
    const DeviceProfile& profile = device.profile;
    ReportTable table{{{message("In ms"), true},
                       {message("median")},
                       {message("spread")},
                       {message("least")},
                       {message("most")},
                       {photo.speedUp(device) ? message("over the CPU") : ""}}};
    const auto add = [&](const std::string& label, const Spread& ms, std::optional<double> speedUp) {
        table.rows.push_back({{label, benchFigure(ms.median), "±" + benchFigure(ms.deviation),
                               benchFigure(ms.least), benchFigure(ms.most),
                               speedUp ? fmt::format("{:.{}f}x", *speedUp, *speedUp < 10 ? 2 : 0) : ""}});
    };
    table.rows.push_back({{message("pipeline, first"), benchFigure(profile.firstMs)}});
    add(message("pipeline, cold"), profile.cold, std::nullopt);
    add(message("pipeline, warm"), profile.warm, photo.speedUp(device));
    for (std::size_t i = 0; i < profile.modules.size(); ++i) {
        const ModuleTime& module = profile.timing.modules[i];
        const bool isElsewhere = module.device != profile.timing.device && module.ms > 0;
        add("  " + (isElsewhere ? message("{} (on the CPU)", module.name) : module.name), profile.modules[i],
            photo.speedUp(device, i));
    }
    return table;
}

std::string timeChecksText(const BenchedDevice& device, int marginPercent) {
    const auto& [before, version, times] = *device.baseline;
    const ReportTable labels{
        {{"", true}, {"", true}},
        {{{message("Baseline"), before.text() + "; Calotype " + version}},
         {{message("Now"), DeviceLabel::of(device.profile.timing).text() + "; Calotype " CALOTYPE_VERSION}},
         {{message("Margin"), message("{}%, and the spread of the runs", marginPercent)}}}};
    ReportTable table{{{message("In ms"), true},
                       {message("baseline")},
                       {message("now")},
                       {message("change")},
                       {message("allowed")},
                       {"", true}}};
    for (const TimeCheck& time : times)
        table.rows.push_back(
            {{time.module.empty() ? message("pipeline, warm") : "  " + time.module,
              benchFigure(time.beforeMs), benchFigure(time.nowMs),
              time.beforeMs > 0 ? fmt::format("{:+.0f}%", 100 * (time.nowMs / time.beforeMs - 1)) : "",
              benchFigure(time.allowedMs), time.passes() ? "" : message("SLOWER")},
             !time.passes()});
    return "\n" + labels.text() + table.text();
}

Json spreadRecord(const Spread& ms) {
    return {{"median", toMicroseconds(ms.median)},
            {"least", toMicroseconds(ms.least)},
            {"most", toMicroseconds(ms.most)},
            {"deviation", toMicroseconds(ms.deviation)}};
}

Json timeChecksRecord(const BenchedDevice::AgainstBaseline& baseline, int marginPercent) {
    Json times = Json::array();
    for (const TimeCheck& time : baseline.times)
        times.push_back({{"module", orNull(time.module)},
                         {"baseline_ms", toMicroseconds(time.beforeMs)},
                         {"ms", toMicroseconds(time.nowMs)},
                         {"allowed_ms", toMicroseconds(time.allowedMs)},
                         {"passed", time.passes()}});
    return {{"passed", std::ranges::all_of(baseline.times, &TimeCheck::passes)},
            {"device_name", baseline.device.name},
            {"driver", orNull(baseline.device.driver)},
            {"version", baseline.version},
            {"margin_percent", marginPercent},
            {"times", times}};
}

Json benchedPhotoRecord(const BenchedPhoto& photo, const BenchmarkOptions& options) {
    Json devices = Json::array();
    for (const BenchedDevice& device : photo.devices) {
        const DeviceProfile& profile = device.profile;
        const auto speedUp = [&](std::optional<std::size_t> module) {
            return orNull(photo.speedUp(device, module).value_or(0));
        };
        Json record = timingRecord(profile.timing, "first_ms", profile.firstMs);
        for (std::size_t i = 0; i < profile.modules.size(); ++i)
            record["modules"][i].update(
                {{"warm_ms", spreadRecord(profile.modules[i])}, {"speed_up", speedUp(i)}});
        record.update(
            {{"cold_ms", spreadRecord(profile.cold)},
             {"warm_ms", spreadRecord(profile.warm)},
             {"speed_up", speedUp(std::nullopt)},
             {"baseline",
              device.baseline ? timeChecksRecord(*device.baseline, options.marginPercent) : Json()}});
        devices.push_back(std::move(record));
    }
    return {{"photo", photo.path},
            {"width", orNull(photo.size.width)},
            {"height", orNull(photo.size.height)},
            {"runs", options.runs.warmRuns},
            {"cold_runs", options.runs.coldRuns},
            {"version", CALOTYPE_VERSION},
            {"error", orNull(photo.error)},
            {"devices", devices}};
}

} // namespace

std::string benchText(const BenchedPhoto& photo, const BenchmarkOptions& options) {
    std::string text = message("{}, {}x{}; runs: {} cold, {} warm", photo.path, photo.size.width,
                               photo.size.height, std::max(options.runs.coldRuns, 1), options.runs.warmRuns) +
                       "\n";
    for (const BenchedDevice& device : photo.devices) {
        const Timing& timing = device.profile.timing;
        text += "\n" + DeviceLabel::of(timing).text() + "\n" + spreadsTable(photo, device).text();
        if (timing.fallbacks > 0)
            text += "  " + message("OpenCL failed, so these are the CPU's times, at least in part") + "\n";
        if (!timing.failures.empty())
            text += indentedLines(timing.failures.front().details(), "    ");
        if (device.baseline)
            text += timeChecksText(device, options.marginPercent);
    }
    if (!options.newBaseline.empty() && photo.error.empty())
        text +=
            "\n" +
            message("Saved the baseline {}", TimeBaseline::fileIn(options.newBaseline, photo.path).string()) +
            "\n";
    return text;
}

std::string benchJson(const BenchedPhoto& photo, const BenchmarkOptions& options) {
    return printed(benchedPhotoRecord(photo, options));
}

std::string benchJson(const std::vector<BenchedPhoto>& photos, const BenchmarkOptions& options) {
    Json records = Json::array();
    for (const BenchedPhoto& photo : photos)
        records.push_back(benchedPhotoRecord(photo, options));
    return printed({{"photos", records}});
}

} // namespace calotype::cli
