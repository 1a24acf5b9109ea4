#include "app/cli/compare_tables.h"
#include "engine/document/edit_file.h"

namespace calotype::cli {

namespace {

/// The window's neutral greys, which do not sway the eye.
constexpr std::string_view reportStyle = R"(
:root { color-scheme: dark; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1280px; padding: 32px 24px; background: #1c1c1c; color: #ccc;
       font: 14px/1.5 system-ui, sans-serif; }
h1 { margin: 0 0 12px; font-size: 24px; font-weight: 600; color: #f0f0f0; }
h1 span { color: #dcab6b; }
h2 { margin: 0 0 12px; font-size: 18px; font-weight: 600; color: #f0f0f0; overflow-wrap: anywhere; }
h2 small { margin-left: 8px; font-size: 14px; font-weight: 400; color: #9a9a9a; }
h3 { margin: 24px 0 8px; font-size: 12px; letter-spacing: .06em; text-transform: uppercase; color: #9a9a9a; }
section { margin-top: 20px; padding: 20px; border-radius: 8px; background: #262626; }
.verdict { margin: 0 0 12px; padding: 10px 14px; border-left: 4px solid; border-radius: 4px; font-weight: 600; }
.passed { color: #9fd8a6; background: #22312a; }
.failed { color: #ffab9c; background: #402623; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 12px 0; }
.figures div { padding: 10px 14px; border-radius: 6px; background: #2e2e2e; font-size: 12px; color: #9a9a9a; }
.figures b { display: block; font-size: 22px; font-weight: 600; color: #f0f0f0; }
.pictures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 12px; }
figure { margin: 0; }
figcaption { margin-top: 4px; font-size: 12px; color: #9a9a9a; }
.well { display: flex; justify-content: center; overflow: hidden; border-radius: 4px; background: #151515; }
.frame { position: relative; flex: none; }
.whole .frame { width: 100%; }
.whole img { width: 100%; }
.crop img { image-rendering: pixelated; }
img { display: block; }
.ring { position: absolute; width: 18px; height: 18px; margin: -9px; border: 1.5px solid #fff; border-radius: 50%;
        box-shadow: 0 0 0 1px #000, inset 0 0 0 1px #000; }
.ramp { height: 8px; margin-top: 8px; border-radius: 4px; box-shadow: 0 0 0 1px #444; }
.ticks { display: flex; justify-content: space-between; font-size: 12px; color: #9a9a9a; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-size: 12px; font-weight: 400; color: #9a9a9a; }
th, td { padding: 5px 10px; }
td { border-top: 1px solid #333; }
td:first-child { width: 140px; white-space: nowrap; }
.figure { text-align: right; white-space: nowrap; }
.words { text-align: left; }
.group { border-left: 1px solid #444; }
.stands-out { color: #ffab9c; background: #402623; font-weight: 600; }
pre { margin: 8px 0 0; padding: 12px; border-radius: 4px; background: #1a1a1a; font-size: 12px; white-space: pre-wrap;
      overflow-wrap: anywhere; }
details { margin-top: 20px; }
summary { cursor: pointer; color: #dcab6b; }
footer { margin-top: 20px; font-size: 12px; color: #9a9a9a; }
)";

std::string htmlElement(std::string_view tag, std::string_view text) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, escapedForHtml(text));
}

std::string verdictHtml(bool passed, const std::string& text) {
    return fmt::format("<p class=\"verdict {}\">{}</p>\n", passed ? "passed" : "failed",
                       escapedForHtml(text));
}

std::string headlineHtml(const ComparedPhoto::Overall& overall) {
    std::string cards;
    for (const auto& [label, value, note] : headlineFigures(overall))
        cards += fmt::format("<div>{}{}{}</div>", escapedForHtml(label), htmlElement("b", value),
                             escapedForHtml(note));
    return "<div class=\"figures\">" + cards + "</div>\n";
}

std::string photoSectionHtml(const ComparedPhoto& photo, const CompareResults& results) {
    std::string html = "<section>\n<h2>" + escapedForHtml(photo.path);
    if (photo.overall)
        html += htmlElement("small",
                            fmt::format("{} × {}", photo.overall->size.width, photo.overall->size.height));
    html += "</h2>\n";
    if (results.photos.size() > 1)
        html += verdictHtml(photo.problem().empty(), verdictText(photo));
    for (const DeviceFailure& failure : photo.failures())
        html += htmlElement("h3", message("What failed")) + htmlElement("pre", failure.details());
    if (photo.overall)
        html += headlineHtml(*photo.overall) + photo.picturesHtml;
    if (!photo.modules.empty())
        html += htmlElement("h3", message("Modules")) + moduleErrorsTable(photo.modules).html();
    if (const ReportTable failed = failedTrialsTable(photo); !failed.rows.empty())
        html += htmlElement("h3", message("With other settings")) + failed.html();
    if (photo.baseline)
        html +=
            htmlElement("h3", message("Against the baseline")) + pixelBaselineTable(photo, results).html();
    html += htmlElement("h3", message("Devices")) + sidesTable(photo, results).html();
    if (photo.edit)
        html += "<details>" + htmlElement("summary", message("The edit, as a file for --edit")) +
                htmlElement("pre", editFileText(*photo.edit)) + "</details>\n";
    return html + "</section>\n";
}

} // namespace

std::string compareHtml(const CompareResults& results) {
    const std::string title = message("{} against {}", results.device.name, results.against.name);
    std::string html = "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";
    html += htmlElement("title", "Calotype: " + title) + fmt::format("<style>{}</style>\n", reportStyle);
    html += "<h1><span>Calotype</span> " + escapedForHtml(title) + "</h1>\n" +
            verdictHtml(results.passes(), verdictText(results));
    if (results.wantsSummary())
        html += "<section>\n" + htmlElement("h2", message("The worst figures of each module")) +
                worstFiguresTable(results).html() + "</section>\n";
    for (const ComparedPhoto& photo : results.photos)
        html += photoSectionHtml(photo, results);
    return html +
           htmlElement(
               "footer",
               message("Calotype {}. Errors are in sRGB codes. The tolerance is {}. For a module's own "
                       "error, both devices were fed the same input.",
                       CALOTYPE_VERSION, toleranceText())) +
           "</html>\n";
}

} // namespace calotype::cli
