#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace calotype::cli {

/// Rows of figures, for a terminal or a web page.
struct ReportTable {
    struct Column {
        std::string title;
        bool holdsWords = false; ///< They are set to the left, and figures to the right.
        std::string group;       ///< A title above this column and those up to the next group.
    };
    struct Row {
        std::vector<std::string> cells;
        bool standsOut = false;
    };
    std::vector<Column> columns;
    std::vector<Row> rows;

    std::string text() const;
    std::string html() const;
};

std::string escapedForHtml(std::string_view text);
/// Each line moved to the right.
std::string indentedLines(std::string_view text, std::string_view margin);

} // namespace calotype::cli
