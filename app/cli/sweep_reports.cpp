#include "app/cli/sweep_reports.h"

#include "app/cli/json_records.h"
#include "engine/core/text.h"

#include <fmt/format.h>

#include <cmath>

namespace calotype::cli {

namespace {

std::optional<int> bestOfPhoto(const SweptPhoto& photo, Metric metric) {
    std::vector<std::optional<Score>> scores(photo.cells.size());
    std::ranges::transform(photo.cells, scores.begin(), &SweepCell::score);
    return bestScore(scores, metric);
}

std::string sweptTimeText(std::optional<double> ms) {
    return ms ? fmt::format("{:.{}f} ms", *ms, *ms < 10 ? 1 : 0) : message("cached");
}

/// For a path. A spreadsheet would take one that starts with such a sign for a formula.
std::string sweepCsvField(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0)
        text.insert(0, "./");
    if (text.find_first_of(",\"\r\n") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

Json sweptValueJson(const Param& param, const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return std::holds_alternative<Int>(param) ? Json(std::lround(*number)) : Json(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    return std::get<std::string>(value);
}

/// An infinite PSNR comes out as null.
Json sweptCellJson(const SweepResults& results, int cell, const std::optional<Score>& score) {
    Json json{{"index", cell}};
    const std::vector<Value> values = cellValues(results.axes, cell);
    for (std::size_t i = 0; i < values.size(); ++i)
        json["values"][results.axes[i].name()] = sweptValueJson(*results.axes[i].param, values[i]);
    if (score) {
        json["psnr"] = score->psnr;
        json["ssim"] = score->ssim;
    }
    return json;
}

std::optional<double> meanSweptTime(const SweepResults& results, int cell) {
    double total = 0;
    int count = 0;
    for (const SweptPhoto& photo : results.photos) {
        total += photo.cells[cell].ms.value_or(0);
        count += photo.cells[cell].ms ? 1 : 0;
    }
    return count > 0 ? std::optional(total / count) : std::nullopt;
}

/// In a grid of two modules, two keys may be alike.
std::string sheetCellTitle(const std::vector<SweepAxis>& axes, int cell) {
    const bool ambiguous = axes.size() == 2 && keyOf(*axes[0].param) == keyOf(*axes[1].param);
    const std::vector<Value> values = cellValues(axes, cell);
    std::string title;
    for (std::size_t i = 0; i < values.size(); ++i)
        title += fmt::format("{}{} {}", i > 0 ? ",  " : "",
                             ambiguous ? axes[i].name() : keyOf(*axes[i].param), sweptValueText(values[i]));
    return title;
}

} // namespace

std::vector<std::optional<Score>> SweepResults::meanScores() const {
    std::vector<std::optional<Score>> means(cellCount(axes));
    for (const SweptPhoto& photo : photos) {
        for (const SweepCell& cell : photo.cells) {
            if (!cell.score)
                continue;
            const Score sum = means[cell.index].value_or(Score());
            const auto count = static_cast<double>(photos.size());
            means[cell.index] = {sum.psnr + cell.score->psnr / count, sum.ssim + cell.score->ssim / count};
        }
    }
    return means;
}

Sheet labelledSheet(const SweepOptions& options, const std::vector<SweepAxis>& axes, const SweptPhoto& photo,
                    int columns) {
    std::vector<std::string> facts{
        axes.size() == 1 ? axes[0].name() : message("{} across, {} down", axes[0].name(), axes[1].name())};
    if (const auto& area = options.output.region)
        facts.push_back(message("{}x{} at {},{}", area->width, area->height, area->x, area->y));
    if (options.noise)
        facts.push_back(message("noise {}, seed {}", *options.noise, options.seed));
    facts.push_back(photo.cells.back().timing.deviceName);

    Sheet sheet{.heading = std::filesystem::path(photo.path).filename(),
                .subheading = fmt::to_string(fmt::join(facts, "   |   ")),
                .columns = columns};
    const std::optional<int> best = bestOfPhoto(photo, options.bestBy);
    for (const SweepCell& cell : photo.cells)
        sheet.cells.push_back(
            {.picture = cell.pixels,
             .title = sheetCellTitle(axes, cell.index),
             .time = sweptTimeText(cell.ms),
             .score =
                 cell.score ? fmt::format("{:.2f} dB   SSIM {:.4f}", cell.score->psnr, cell.score->ssim) : "",
             .best = cell.index == best});
    return sheet;
}

std::string sweepText(const SweepResults& results) {
    const std::vector<std::optional<Score>> scores = results.meanScores();
    const std::optional<int> best = results.best();
    std::string text;
    if (results.photos.size() > 1)
        text += message("The mean of {} photos", results.photos.size()) + "\n";
    const auto column = [&](const SweepAxis& axis, const std::string& entry) {
        text += fmt::format("{:>{}}  ", entry, std::max<std::size_t>(axis.name().size(), 12));
    };
    for (const SweepAxis& axis : results.axes)
        column(axis, axis.name());
    text += fmt::format("{:>9}{}\n", message("time"), best ? "       PSNR    SSIM" : "");
    for (int cell = 0; cell < std::ssize(scores); ++cell) {
        const std::vector<Value> values = cellValues(results.axes, cell);
        for (std::size_t i = 0; i < values.size(); ++i)
            column(results.axes[i], sweptValueText(values[i]));
        text += fmt::format("{:>9}", sweptTimeText(meanSweptTime(results, cell)));
        if (scores[cell])
            text += fmt::format("  {:6.2f} dB  {:.4f}", scores[cell]->psnr, scores[cell]->ssim);
        text += cell == best ? "  " + message("best") + "\n" : "\n";
    }
    return text;
}

std::string sweepCsv(const SweepResults& results) {
    std::string text = "photo,";
    for (const SweepAxis& axis : results.axes)
        text += axis.name() + ",";
    text += "device,ms,pipeline_ms,psnr,ssim,best\n";
    for (const SweptPhoto& photo : results.photos) {
        const std::optional<int> best = bestOfPhoto(photo, results.bestBy);
        for (const SweepCell& cell : photo.cells) {
            text += sweepCsvField(photo.path) + ",";
            for (const Value& value : cellValues(results.axes, cell.index))
                text += sweptValueText(value) + ",";
            text += fmt::format("{},{},{:.3f},", deviceKey(cell.timing.device),
                                cell.ms ? fmt::format("{:.3f}", *cell.ms) : "", cell.timing.pipelineMs);
            text += cell.score ? fmt::format("{:.4f},{:.6f},{:d}\n", cell.score->psnr, cell.score->ssim,
                                             cell.index == best)
                               : ",,\n";
        }
    }
    return text;
}

std::string sweepJson(const SweepResults& results) {
    Json json{{"parameters", Json::array()}, {"photos", Json::array()}};
    for (const SweepAxis& axis : results.axes)
        json["parameters"].push_back(axis.name());
    for (const SweptPhoto& photo : results.photos) {
        Json entry{{"photo", photo.path}};
        for (const SweepCell& cell : photo.cells) {
            Json each = sweptCellJson(results, cell.index, cell.score);
            each["device"] = deviceKey(cell.timing.device);
            each["ms"] = cell.ms ? Json(*cell.ms) : Json();
            each["pipeline_ms"] = cell.timing.pipelineMs;
            entry["cells"].push_back(std::move(each));
        }
        if (const std::optional<int> best = bestOfPhoto(photo, results.bestBy))
            entry["best"] = sweptCellJson(results, *best, photo.cells[*best].score);
        json["photos"].push_back(std::move(entry));
    }
    if (const std::optional<int> best = results.best()) {
        const std::vector<std::optional<Score>> means = results.meanScores();
        for (int cell = 0; cell < std::ssize(means); ++cell)
            json["mean"].push_back(sweptCellJson(results, cell, means[cell]));
        json["best_by"] = results.bestBy == Metric::Psnr ? "psnr" : "ssim";
        json["best"] = json["mean"][*best];
    }
    return printed(json);
}

} // namespace calotype::cli
