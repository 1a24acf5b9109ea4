#pragma once

#include "app/cli/compare_results.h"
#include "app/cli/report_table.h"

// What the text and the web page of `compare` share.

namespace calotype::cli {

struct HeadlineFigure {
    std::string label, value, note;
};
std::vector<HeadlineFigure> headlineFigures(const ComparedPhoto::Overall& overall);

ReportTable sidesTable(const ComparedPhoto& photo, const CompareResults& results);
ReportTable moduleErrorsTable(const std::vector<ModuleDifference>& modules);
/// Those that did not pass, but for those that only inherit an error of the edit itself.
ReportTable failedTrialsTable(const ComparedPhoto& photo);
ReportTable pixelBaselineTable(const ComparedPhoto& photo, const CompareResults& results);
ReportTable worstFiguresTable(const CompareResults& results);

std::string toleranceText();
std::string verdictText(const ComparedPhoto& photo);
std::string verdictText(const CompareResults& results);

} // namespace calotype::cli
