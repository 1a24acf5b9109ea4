#include "app/cli/manual_page.h"

#include "engine/core/strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace calotype::cli {

namespace {

/// Unescaped, roff would turn hyphens and quotes into ones that no shell takes.
std::string asRoff(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '-')
            escaped += "\\-";
        else if (letter == '\'')
            escaped += "\\(aq";
        else if (letter == '\\')
            escaped += "\\e";
        else if (letter == '.' && (escaped.empty() || escaped.back() == '\n'))
            escaped += "\\&.";
        else
            escaped += letter;
    }
    return escaped;
}

std::string optionEntry(const CLI::Option& option) {
    const std::string names = asRoff(option.get_name(option.get_positional(), !option.get_positional()));
    const std::string_view value = trimmed(option.get_option_text());
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", fmt::join(partsBetween(',', names), ", "),
                       value.empty() ? "" : " \\fI" + asRoff(value) + "\\fR",
                       asRoff(option.get_description()));
}

/// A footer's indented lines are commands, which keep their shape.
std::string footerEntry(const CLI::App& command) {
    std::string roff;
    bool inExample = false;
    const std::string footerText = command.get_footer();
    for (const std::string_view line : partsBetween('\n', footerText)) {
        if (line.empty())
            continue;
        const bool isCommand = line.starts_with(' ');
        if (isCommand != inExample)
            roff += isCommand ? ".EX\n" : ".EE\n";
        inExample = isCommand;
        roff += (isCommand ? "" : ".PP\n") + asRoff(line) + '\n';
    }
    return roff + (inExample ? ".EE\n" : "");
}

std::string commandEntry(const CLI::App& command) {
    std::string roff = asRoff(command.get_description()) + '\n';
    for (const CLI::Option* option : listedOptions(command)) {
        if (option != command.get_help_ptr() || command.get_parent() == nullptr)
            roff += optionEntry(*option);
    }
    return roff + footerEntry(command);
}

} // namespace

std::string manualPageOf(const CLI::App& program) {
    std::string roff = R"(.TH CALOTYPE\-CLI 1 "" "Calotype )" CALOTYPE_VERSION R"("
.nh
.ad l
.SH NAME
calotype\-cli \- develop and edit photos without a window
.SH SYNOPSIS
\fBcalotype\-cli\fR \fICOMMAND\fR [\fIOPTION\fR]... [\fIFILE\fR]...
.SH DESCRIPTION
)" + commandEntry(program) +
                       ".SH COMMANDS\n";
    for (const CLI::App* command : listedCommands(program))
        roff += fmt::format(".SS {}\n{}", command->get_name(), commandEntry(*command));
    return roff + ".SH SEE ALSO\n\\fBcalotype\\fR(1), which lists the files and the environment.\n";
}

} // namespace calotype::cli
