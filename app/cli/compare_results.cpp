#include "app/cli/compare_results.h"

#include "modules/builtin.h"

#include <algorithm>

namespace calotype::cli {

namespace {

std::string divergenceText(const ModuleDifference& module) {
    return module.own.passes()
               ? message("past the tolerance from {} on, though no module is by itself", module.name)
               : message("past the tolerance; {} is the first module to diverge", module.name);
}

void keepWorstFigures(Difference& worst, const Difference& more) {
    if (more.largest > worst.largest) {
        worst.largest = more.largest;
        worst.worstX = more.worstX;
        worst.worstY = more.worstY;
    }
    worst.psnr = std::min(worst.psnr, more.psnr);
    for (const auto figure : {&Difference::mean, &Difference::largestDeltaE, &Difference::meanDeltaE,
                              &Difference::valuesPast, &Difference::pixelsPast})
        worst.*figure = std::max(worst.*figure, more.*figure);
}

void countInSummary(ModuleSummary& summary, const ModuleDifference& found, const std::string& photo,
                    const Values& values) {
    if (summary.checks == 0 || found.own.largest > summary.own.largest) {
        summary.photo = photo;
        summary.values = values;
    }
    if (summary.checks++ == 0) {
        summary.own = found.own;
        summary.accumulated = found.accumulated;
    }
    keepWorstFigures(summary.own, found.own);
    keepWorstFigures(summary.accumulated, found.accumulated);
}

void countPhotoInSummary(ModuleSummary& summary, const ComparedPhoto& photo) {
    for (const ModuleDifference& row : photo.modules) {
        if (row.id == summary.id)
            countInSummary(summary, row, photo.path, photo.edit->find(row.name)->values);
    }
    for (const TrialResult& trial : photo.trials) {
        if (trial.difference.id != summary.id)
            continue;
        if (trial.failure)
            ++summary.failures;
        else
            countInSummary(summary, trial.difference, photo.path, trial.values);
    }
}

} // namespace

std::vector<DeviceFailure> ComparedPhoto::failures() const {
    std::vector<DeviceFailure> all;
    const auto add = [&all](const std::optional<DeviceFailure>& one) {
        if (one && std::ranges::find(all, one->details(), &DeviceFailure::details) == all.end())
            all.push_back(*one);
    };
    add(failure);
    for (const TrialResult& trial : trials)
        add(trial.failure);
    return all;
}

std::string ComparedPhoto::problem() const {
    if (const std::vector<DeviceFailure> all = failures(); !all.empty())
        return message("OpenCL failed: {}", all.front().summary());
    if (!error.empty())
        return error;
    if (const ModuleDifference* first = firstToDiverge(modules))
        return divergenceText(*first);
    if (const auto trial = std::ranges::find_if_not(trials, &TrialResult::passes); trial != trials.end())
        return message("with other settings, {}", divergenceText(trial->difference));
    if (!overall || !overall->difference.passes())
        return message("past the tolerance");
    if (baseline && !baseline->difference.passes())
        return message("the devices agree, but the pixels are past the tolerance from the baseline's");
    return {};
}

bool CompareResults::passes() const {
    return std::ranges::all_of(photos, [](const ComparedPhoto& photo) { return photo.problem().empty(); });
}

bool CompareResults::wantsSummary() const {
    return photos.size() > 1 || (!photos.empty() && !photos.front().trials.empty());
}

std::vector<ModuleSummary> CompareResults::summary() const {
    std::vector<ModuleSummary> all;
    for (const Module* module : builtinModules()) {
        all.push_back({.id = std::string(module->id)});
        for (const ComparedPhoto& photo : photos)
            countPhotoInSummary(all.back(), photo);
    }
    return all;
}

} // namespace calotype::cli
