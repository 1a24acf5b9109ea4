#include "app/cli/report_table.h"

#include <fmt/core.h>

#include <algorithm>

namespace calotype::cli {

namespace {

std::size_t lettersIn(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

bool anyColumnHas(const ReportTable& table, std::string ReportTable::Column::* part) {
    return std::ranges::any_of(table.columns,
                               [&](const ReportTable::Column& column) { return !(column.*part).empty(); });
}

std::string endedLine(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return line + "\n";
}

std::string groupsAsHtml(const std::vector<ReportTable::Column>& columns) {
    std::string row;
    for (auto first = columns.begin(); first != columns.end();) {
        const auto next =
            std::find_if(first + 1, columns.end(), [](const auto& column) { return !column.group.empty(); });
        row += fmt::format(R"(<th colspan="{}" class="{}">{}</th>)", next - first,
                           first->group.empty() ? "" : "words group", escapedForHtml(first->group));
        first = next;
    }
    return "<tr>" + row + "</tr>\n";
}

} // namespace

std::string ReportTable::text() const {
    Row titles;
    std::vector<std::size_t> widths;
    for (const Column& column : columns) {
        titles.cells.push_back(column.title);
        widths.push_back(lettersIn(column.title));
    }
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            widths[i] = std::max(widths[i], lettersIn(row.cells[i]));
    }
    const auto gapBefore = [&](std::size_t i) {
        return std::string(columns[i].group.empty() ? 2 : 4, ' ');
    };
    const auto lineOf = [&](const Row& row) {
        std::string line;
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const std::string padding(widths[i] - lettersIn(row.cells[i]), ' ');
            line += gapBefore(i) + (columns[i].holdsWords ? row.cells[i] + padding : padding + row.cells[i]);
        }
        return endedLine(row.standsOut ? line.replace(0, 1, ">") : line);
    };

    std::string groups;
    for (std::size_t i = 0, at = 0; i < columns.size(); at += widths[i++]) {
        at += gapBefore(i).size();
        if (!columns[i].group.empty())
            groups += std::string(at - std::min(at, lettersIn(groups)), ' ') + columns[i].group;
    }
    std::string all = groups.empty() ? "" : endedLine(groups);
    if (anyColumnHas(*this, &Column::title))
        all += lineOf(titles);
    for (const Row& row : rows)
        all += lineOf(row);
    return all;
}

std::string ReportTable::html() const {
    const auto cellOf = [&](std::string_view tag, const Column& column, const std::string& words) {
        return fmt::format(R"(<{0} class="{1}{2}">{3}</{0}>)", tag, column.holdsWords ? "words" : "figure",
                           column.group.empty() ? "" : " group", escapedForHtml(words));
    };
    std::string all = "<div class=\"table\"><table>\n";
    if (anyColumnHas(*this, &Column::group))
        all += groupsAsHtml(columns);
    if (anyColumnHas(*this, &Column::title)) {
        all += "<tr>";
        for (const Column& column : columns)
            all += cellOf("th", column, column.title);
        all += "</tr>\n";
    }
    for (const Row& row : rows) {
        all += row.standsOut ? R"(<tr class="stands-out">)" : "<tr>";
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            all += cellOf("td", columns[i], row.cells[i]);
        all += "</tr>\n";
    }
    return all + "</table></div>\n";
}

std::string escapedForHtml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("&<>\"'").find(letter) == std::string_view::npos)
            escaped += letter;
        else
            escaped += fmt::format("&#{};", static_cast<int>(letter));
    }
    return escaped;
}

std::string indentedLines(std::string_view text, std::string_view margin) {
    std::string moved;
    for (const char letter : text) {
        if (letter != '\n' && (moved.empty() || moved.back() == '\n'))
            moved += margin;
        moved += letter;
    }
    return moved;
}

} // namespace calotype::cli
