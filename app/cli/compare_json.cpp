#include "app/cli/compare_results.h"
#include "app/cli/json_records.h"
#include "engine/document/edit_file.h"
#include "engine/document/stored_file.h"

namespace calotype::cli {

namespace {

/// An infinite PSNR becomes null.
Json differenceRecord(const Difference& found) {
    return {{"passed", found.passes()},
            {"largest", found.largest},
            {"mean", found.mean},
            {"psnr", found.psnr},
            {"largest_delta_e", found.largestDeltaE},
            {"mean_delta_e", found.meanDeltaE},
            {"values_past", found.valuesPast},
            {"pixels_past", found.pixelsPast},
            {"worst_pixel", {found.worstX, found.worstY}}};
}

Json sideRecord(const DeviceLabel& label) {
    return {{"device", deviceKey(label.kind)}, {"device_name", label.name}, {"driver", orNull(label.driver)}};
}

Json triedValuesRecord(const Values& values) {
    Json record = Json::object();
    for (const auto& [key, value] : values)
        record[key] = Json::parse(valueText(value));
    return record;
}

Json moduleErrorsRecord(const ModuleDifference& module) {
    return {{"id", module.id},
            {"name", module.name},
            {"passed", module.passes()},
            {"own", differenceRecord(module.own)},
            {"accumulated", differenceRecord(module.accumulated)},
            {"seen_after", orNull(module.seenAfter)}};
}

Json trialRecord(const TrialResult& trial) {
    Json record = moduleErrorsRecord(trial.difference);
    record["params"] = triedValuesRecord(trial.values);
    if (trial.failure)
        record.update({{"passed", false}, {"own", nullptr}, {"accumulated", nullptr}});
    return record;
}

Json moduleSummaryRecord(const ModuleSummary& module) {
    const bool ran = module.checks > 0;
    return {{"id", module.id},
            {"checks", module.checks},
            {"passed", ran || module.failures > 0 ? Json(module.passes()) : Json()},
            {"own", ran ? differenceRecord(module.own) : Json()},
            {"accumulated", ran ? differenceRecord(module.accumulated) : Json()},
            {"photo", orNull(module.photo)},
            {"params", ran ? triedValuesRecord(module.values) : Json()}};
}

template <class Item, class Record>
Json recordsOfEach(const std::vector<Item>& items, Record recordOf) {
    Json list = Json::array();
    for (const Item& item : items)
        list.push_back(recordOf(item));
    return list;
}

Json comparedPhotoRecord(const ComparedPhoto& photo) {
    const std::optional<ComparedPhoto::Overall>& overall = photo.overall;
    const ModuleDifference* first = firstToDiverge(photo.modules);
    Json baseline;
    if (photo.baseline) {
        baseline = sideRecord(photo.baseline->device);
        baseline.update({{"version", photo.baseline->version},
                         {"pipeline_ms", toMicroseconds(photo.baseline->ms)},
                         {"difference", differenceRecord(photo.baseline->difference)}});
    }
    return {{"photo", photo.path},
            {"passed", photo.problem().empty()},
            {"error", orNull(photo.problem())},
            {"failures", recordsOfEach(photo.failures(), failureRecord)},
            {"width", overall ? Json(overall->size.width) : Json()},
            {"height", overall ? Json(overall->size.height) : Json()},
            {"difference", overall ? differenceRecord(overall->difference) : Json()},
            {"angles", overall && overall->ofAngles},
            {"first_to_diverge", first ? Json(first->name) : Json()},
            {"modules", recordsOfEach(photo.modules, moduleErrorsRecord)},
            {"trials", recordsOfEach(photo.trials, trialRecord)},
            {"baseline", baseline},
            {"against", overall ? timingRecord(overall->against) : Json()},
            {"device", overall ? timingRecord(overall->device) : Json()},
            {"edit", photo.edit ? Json::parse(editFileText(*photo.edit)) : Json()}};
}

} // namespace

std::string compareJson(const CompareResults& results) {
    return printed({{"passed", results.passes()},
                    {"version", CALOTYPE_VERSION},
                    {"against", sideRecord(results.against)},
                    {"device", sideRecord(results.device)},
                    {"tolerance",
                     {{"codes", Difference::tolerance},
                      {"values_past", Difference::sharePastTolerance},
                      {"limit", Difference::limit}}},
                    {"photos", recordsOfEach(results.photos, comparedPhotoRecord)},
                    {"modules", recordsOfEach(results.summary(), moduleSummaryRecord)}});
}

} // namespace calotype::cli
