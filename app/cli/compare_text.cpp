#include "app/cli/compare_tables.h"

namespace calotype::cli {

std::string comparedPhotoText(const ComparedPhoto& photo, const CompareResults& results) {
    std::string text = photo.path;
    if (photo.overall)
        text += fmt::format(", {}x{}", photo.overall->size.width, photo.overall->size.height);
    text += "\n" + sidesTable(photo, results).text();
    if (photo.overall) {
        ReportTable figures{{{"", true}, {}, {"", true}}};
        for (const auto& [label, value, note] : headlineFigures(*photo.overall))
            figures.rows.push_back({{label, value, note}});
        text += "\n" + figures.text();
    }
    if (!photo.modules.empty())
        text += "\n" + moduleErrorsTable(photo.modules).text();
    if (const ReportTable failed = failedTrialsTable(photo); !failed.rows.empty())
        text += "\n" + failed.text();
    if (photo.baseline)
        text += "\n" + pixelBaselineTable(photo, results).text();
    for (const DeviceFailure& failure : photo.failures())
        text += "\n" + indentedLines(failure.details(), "  ");
    text += "\n" + verdictText(photo) + "\n";
    if (!photo.savedBaseline.empty())
        text += message("Saved the baseline {}", photo.savedBaseline) + "\n";
    return text;
}

std::string compareSummaryText(const CompareResults& results) {
    return fmt::format("\n{}\n{}\n{}\n", message("The worst figures of each module"),
                       worstFiguresTable(results).text(), verdictText(results));
}

} // namespace calotype::cli
