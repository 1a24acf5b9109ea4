#include "app/cli/compare_tables.h"

#include "engine/document/stored_file.h"

#include <algorithm>
#include <cmath>

namespace calotype::cli {

namespace {

/// Only what is exactly 0 reads so.
std::string smallFigure(double value) {
    if (value == 0)
        return "0";
    return value < 0.0001 ? "<0.0001" : fmt::format("{:.4f}", value);
}

/// It is not measured below 0.001.
std::string deltaEFigure(double deltaE, const Difference& of) {
    if (of.largest == 0)
        return "0";
    return deltaE < 0.001 ? "<0.001" : fmt::format("{:.3f}", deltaE);
}

std::string percentFigure(double share) {
    return (share < 0.01 ? smallFigure(100 * share) : fmt::format("{:.1f}", 100 * share)) + "%";
}

std::string psnrFigure(double psnr) {
    return std::isinf(psnr) ? "∞" : fmt::format("{:.1f}", psnr);
}

std::vector<ReportTable::Column> errorColumns() {
    return {{message("Module"), true},
            {message("largest"), false, message("Own error, in codes")},
            {message("mean")},
            {"PSNR"},
            {"ΔE"},
            {message("past")},
            {message("largest"), false, message("Accumulated")},
            {message("mean")},
            {message("past")}};
}

std::vector<std::string> errorCells(const std::string& name, const Difference& own,
                                    const Difference& accumulated) {
    return {name,
            smallFigure(own.largest),
            smallFigure(own.mean),
            psnrFigure(own.psnr),
            deltaEFigure(own.largestDeltaE, own),
            percentFigure(own.pixelsPast),
            smallFigure(accumulated.largest),
            smallFigure(accumulated.mean),
            percentFigure(accumulated.pixelsPast)};
}

std::string remarkOn(const ModuleDifference& module, bool isFirst) {
    if (!module.seenAfter.empty())
        return message("DIVERGES, as seen after {}", module.seenAfter);
    if (!module.own.passes())
        return isFirst ? message("FIRST TO DIVERGE") : message("DIVERGES TOO");
    return isFirst ? message("DIVERGES with those before it") : "";
}

std::string remarkOn(const ModuleSummary& module) {
    if (module.failures > 0)
        return message("OPENCL FAILED");
    if (module.checks == 0)
        return message("not run");
    if (!module.own.passes())
        return message("DIVERGES in {}", std::filesystem::path(module.photo).filename().string());
    return module.accumulated.passes() ? message("passes") : message("passes by itself");
}

} // namespace

std::vector<HeadlineFigure> headlineFigures(const ComparedPhoto::Overall& overall) {
    const Difference& found = overall.difference;
    return {{message("Largest error"), smallFigure(found.largest),
             found.largest > 0 ? message("codes, at {},{}", found.worstX, found.worstY) : message("codes")},
            {message("Mean error"), smallFigure(found.mean),
             overall.ofAngles ? message("codes, around the circle") : message("codes")},
            {"PSNR", psnrFigure(found.psnr), "dB"},
            {message("Largest ΔE2000"), deltaEFigure(found.largestDeltaE, found),
             message("mean {}", deltaEFigure(found.meanDeltaE, found))},
            {message("Past the tolerance"), percentFigure(found.pixelsPast), message("of the pixels")}};
}

ReportTable sidesTable(const ComparedPhoto& photo, const CompareResults& results) {
    ReportTable table{
        {{"", true}, {"", true}, {}, {"", true}},
        {{{message("Against"), results.against.text()}}, {{message("Device"), results.device.text()}}}};
    if (!photo.overall)
        return table;
    const auto addFigures = [&](ReportTable::Row& row, const Timing& timing, const Vector3& worst) {
        row.cells.push_back(fmt::format("{:.2f} ms", timing.pipelineMs));
        if (!photo.overall->difference.passes())
            row.cells.push_back(message("worst pixel {:.2f} {:.2f} {:.2f}", worst[0], worst[1], worst[2]));
    };
    addFigures(table.rows[0], photo.overall->against, photo.overall->worstAgainst);
    addFigures(table.rows[1], photo.overall->device, photo.overall->worstDevice);
    return table;
}

ReportTable moduleErrorsTable(const std::vector<ModuleDifference>& modules) {
    ReportTable table{errorColumns()};
    table.columns.push_back({"", true});
    const ModuleDifference* first = firstToDiverge(modules);
    for (const ModuleDifference& module : modules) {
        table.rows.push_back({errorCells(module.name, module.own, module.accumulated), &module == first});
        table.rows.back().cells.push_back(remarkOn(module, &module == first));
    }
    return table;
}

ReportTable failedTrialsTable(const ComparedPhoto& photo) {
    ReportTable table{errorColumns()};
    table.columns.push_back({message("With"), true});
    const bool inherits = firstToDiverge(photo.modules) != nullptr;
    for (const auto& [values, found, failure] : photo.trials) {
        if (!failure && found.own.passes() && (inherits || found.accumulated.passes()))
            continue;
        std::string settings = failure ? message("OPENCL FAILED") : "";
        for (const auto& [key, value] : values)
            settings += fmt::format("{}{}={}", settings.empty() ? "" : " ", key, valueText(value));
        table.rows.push_back(
            {failure ? std::vector{found.name} : errorCells(found.name, found.own, found.accumulated), true});
        table.rows.back().cells.resize(table.columns.size());
        table.rows.back().cells.back() = settings;
    }
    return table;
}

ReportTable pixelBaselineTable(const ComparedPhoto& photo, const CompareResults& results) {
    const auto& [device, version, ms, found] = *photo.baseline;
    const auto label = [](const DeviceLabel& side, const std::string& sideVersion, double sideMs) {
        return fmt::format("{}; Calotype {}; {:.2f} ms", side.text(), sideVersion, sideMs);
    };
    const std::string figures =
        message("largest {} codes, mean {}, ΔE2000 {}, {} of the pixels past the tolerance",
                smallFigure(found.largest), smallFigure(found.mean), deltaEFigure(found.largestDeltaE, found),
                percentFigure(found.pixelsPast));
    return {{{"", true}, {"", true}},
            {{{message("Baseline"), label(device, version, ms)}},
             {{message("Now"), label(results.device, CALOTYPE_VERSION, photo.overall->device.pipelineMs)}},
             {{message("Difference"), found.largest == 0 ? message("none") : figures}, !found.passes()}}};
}

ReportTable worstFiguresTable(const CompareResults& results) {
    ReportTable table{errorColumns()};
    table.columns.insert(table.columns.begin() + 1, {message("checks")});
    table.columns.push_back({"", true});
    for (const ModuleSummary& module : results.summary()) {
        std::vector<std::string> cells = module.checks > 0
                                             ? errorCells(module.id, module.own, module.accumulated)
                                             : std::vector{module.id};
        cells.insert(cells.begin() + 1, std::to_string(module.checks));
        cells.resize(table.columns.size());
        cells.back() = remarkOn(module);
        table.rows.push_back({cells, module.failures > 0 || !module.own.passes()});
    }
    return table;
}

std::string toleranceText() {
    return message("{:g}% of the values within {} codes, and all within {}",
                   100 * (1 - Difference::sharePastTolerance), Difference::tolerance, Difference::limit);
}

std::string verdictText(const ComparedPhoto& photo) {
    const std::string problem = photo.problem();
    return problem.empty() ? message("Passed: {}.", toleranceText()) : message("FAILED: {}.", problem);
}

std::string verdictText(const CompareResults& results) {
    if (results.photos.size() == 1)
        return verdictText(results.photos.front());
    const auto failed = std::ranges::count_if(
        results.photos, [](const ComparedPhoto& photo) { return !photo.problem().empty(); });
    return failed == 0 ? message("Passed: all {} photos.", results.photos.size())
                       : message("FAILED: {} of {} photos.", failed, results.photos.size());
}

} // namespace calotype::cli
