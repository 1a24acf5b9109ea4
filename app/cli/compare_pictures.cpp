#include "app/cli/compare_results.h"
#include "app/cli/report_table.h"
#include "engine/core/parallel.h"
#include "engine/io/encode.h"
#include "engine/platform/paths.h"

#include <cmath>

namespace calotype::cli {

namespace {

/// The encoders write only files.
class EncodingFolder {
public:
    EncodingFolder() = default;
    ~EncodingFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    EncodingFolder(const EncodingFolder&) = delete;
    EncodingFolder& operator=(const EncodingFolder&) = delete;

    std::string encoded(const PixelBuffer& pixels, const std::string& type) const {
        const std::filesystem::path file = path_ / ("picture." + type);
        writePicture(file, pixels, {.quality = 88, .overwrite = true});
        return readFile(file);
    }

private:
    std::filesystem::path path_ = makeTemporaryFolder();
};

std::string inBase64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < three.size(); ++i)
            bits |= std::uint32_t{static_cast<unsigned char>(three[i])} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

/// A part of a picture, with squares of `step` pixels made one.
struct ReportView {
    Rect area;
    int step = 1;

    Size size() const { return {ceilDivide(area.width, step), ceilDivide(area.height, step)}; }

    /// Gives `visit` each sample of one channel that goes into a pixel, and returns how many there were.
    template <class Visit>
    int forSamples(const PixelBuffer& floats, int x, int y, int channel, Visit visit) const {
        const Rect square = Rect{area.x + x * step, area.y + y * step, step, step}.intersected(area);
        for (int row = square.y; row < square.bottom(); ++row) {
            for (int column = square.x; column < square.right(); ++column)
                visit(floats.row<float>(row)[floats.format().channels * column + channel]);
        }
        return static_cast<int>(square.area());
    }

    PixelBuffer shown(const PixelBuffer& light) const {
        PixelBuffer codes(size(), rgb8);
        parallelFor(size().height, [&](int y) {
            for (int i = 0; i < 3 * size().width; ++i) {
                float sum = 0;
                const int count = forSamples(light, i / 3, y, i % 3,
                                             [&](float value) { sum += std::clamp(value, 0.0f, 1.0f); });
                codes.row<std::uint8_t>(y)[i] =
                    static_cast<std::uint8_t>(std::lround(shownCode(sum / count)));
            }
        });
        return codes;
    }

    /// Of each square's largest error, so that one wrong pixel still shows.
    PixelBuffer heat(const PixelBuffer& errors, double gain) const {
        PixelBuffer largest(size(), errors.format());
        parallelFor(size().height, [&](int y) {
            for (int x = 0; x < size().width; ++x) {
                float& most = largest.row<float>(y)[x] = 0;
                forSamples(errors, x, y, 0, [&](float error) { most = std::max(most, error); });
            }
        });
        return heatMap(largest, gain, rgb8);
    }
};

std::string heatLegendHtml(double gain) {
    constexpr int stops = 12;
    std::string colors;
    for (int i = 0; i <= stops; ++i)
        colors += fmt::format(",#{:06x}", heatColor(static_cast<double>(i) / stops) & 0xffffff);
    const double brightest = 255 / gain;
    return fmt::format(R"html(<div class="ramp" style="background:linear-gradient(to right{})"></div>)html"
                       R"(<div class="ticks"><span>0</span><span>{:.2g}</span><span>{}</span></div>)",
                       colors, brightest / 2, escapedForHtml(message("≥ {:.3g}", brightest)));
}

} // namespace

std::string picturesHtml(const Comparison& comparison, const PixelBuffer& errors, double gain) {
    const EncodingFolder folder;
    const Difference& found = comparison.difference;
    const auto figureOf = [&](const ReportView& view, const PixelBuffer& pixels, const std::string& type,
                              const std::string& caption, const std::string& legend) {
        const std::string ring = fmt::format(R"(<div class="ring" style="left:{:.2f}%;top:{:.2f}%"></div>)",
                                             100 * (found.worstX + 0.5 - view.area.x) / view.area.width,
                                             100 * (found.worstY + 0.5 - view.area.y) / view.area.height);
        return fmt::format(
            R"(<figure><div class="well"><div class="frame"><img alt="{0}" src="data:image/{1};base64,{2}">)"
            "{3}</div></div><figcaption>{0}</figcaption>{4}</figure>\n",
            escapedForHtml(caption), type, inBase64(folder.encoded(pixels, type)),
            found.largest > 0 ? ring : "", legend);
    };
    const auto rowOf = [&](const ReportView& view, const char* kind, const std::string& type,
                           const std::string& legend) {
        return fmt::format(
            "<div class=\"pictures {}\">\n{}{}{}</div>\n", kind,
            figureOf(view, view.shown(comparison.a.pixels), type, comparison.a.timing.deviceName, ""),
            figureOf(view, view.shown(comparison.b.pixels), type, comparison.b.timing.deviceName, ""),
            figureOf(view, view.heat(errors, gain), "png", message("Error in codes, at a gain of {}", gain),
                     legend));
    };

    constexpr int longestSide = 800;
    const Size size = errors.size();
    const ReportView whole{Rect::of(size), ceilDivide(std::max(size.width, size.height), longestSide)};
    const Size part{std::min(size.width, 384), std::min(size.height, 240)};
    const ReportView crop{{std::clamp(found.worstX - part.width / 2, 0, size.width - part.width),
                           std::clamp(found.worstY - part.height / 2, 0, size.height - part.height),
                           part.width, part.height}};
    std::string html = rowOf(whole, "whole", "jpeg", heatLegendHtml(gain));
    if (found.largest > 0)
        html +=
            "<h3>" +
            escapedForHtml(message("Around the worst pixel, {},{}, at 100%", found.worstX, found.worstY)) +
            "</h3>\n" + rowOf(crop, "crop", "png", "");
    return html;
}

} // namespace calotype::cli
