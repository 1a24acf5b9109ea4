#include "app/cli/grammar.h"

#include <charconv>

namespace calotype::cli {

namespace {

PrintSize parsePrintSize(std::string_view text) {
    const auto length = [](std::string_view& rest) {
        double number = 0;
        rest = {std::from_chars(rest.begin(), rest.end(), number, std::chars_format::fixed).ptr, rest.end()};
        return number > 0 && number < 1e5 ? number : 0;
    };
    std::string_view rest = text;
    const double width = length(rest);
    const bool hasTwo = rest.starts_with('x') || rest.starts_with('X');
    rest.remove_prefix(hasTwo ? 1 : 0);
    const double height = hasTwo ? length(rest) : 0;
    constexpr double cm = PrintSize::centimetresInAnInch;
    for (const auto& [unit, inAnInch] : {std::pair("in", 1.0), {"cm", cm}, {"mm", 10 * cm}}) {
        if (rest == unit && width > 0 && height > 0)
            return {width / inAnInch, height / inAnInch};
    }
    throw UsageError(message("--print-size takes WxH and cm, mm or in, such as 30x20cm, not \"{}\"", text));
}

Sharpening parseSharpening(std::string_view text) {
    const std::size_t colon = text.find(':');
    return {choiceAmong<Sharpening::Medium>("--sharpen-for", {"none", "screen", "glossy", "matte"},
                                            text.substr(0, colon)),
            choiceAmong<Sharpening::Strength>("--sharpen-for MEDIUM:", {"low", "standard", "high"},
                                              colon == std::string_view::npos ? "standard"
                                                                              : text.substr(colon + 1))};
}

Rendering::Intent parseIntent(std::string_view text) {
    return choiceAmong<Rendering::Intent>("--intent", {"perceptual", "relative", "saturation", "absolute"},
                                          text);
}

} // namespace

void addOutputOptions(CLI::App& command, ExportOptions& output) {
    addParsed(command, "--print-size", "WxHcm", output.print, parsePrintSize,
              "Scale, up or down, to fit a sheet: 30x20cm, 210x297mm, 6x4in")
        ->excludes("--size");
    addParsed(
        command, "--ppi", "N", output.ppi,
        [](const std::string& text) { return parseWholeNumber("--ppi", text, 1, ExportOptions::mostPpi); },
        "Pixels an inch, to tag the file with (default for a print: 300)");
    addParsed(command, "--sharpen-for", "M[:S]", output.sharpening, parseSharpening,
              "screen, glossy or matte; then perhaps :low or :high");
    addParsed(command, "--intent", "I", output.rendering.intent, parseIntent,
              "For a printer's profile: relative (default), perceptual,\nsaturation or absolute");
    command.add_flag_callback(
        "--no-black-point-compensation", [&output] { output.rendering.compensatesBlack = false; },
        "Let a printer's profile clip the deepest shadows");
}

} // namespace calotype::cli
