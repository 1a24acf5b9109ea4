#include "engine/core/text.h"

#include <fmt/format.h>

namespace calotype {

namespace {
Translator activeTranslator = nullptr;
}

void setTranslator(Translator translator) {
    activeTranslator = translator;
}

std::string translateAndFormat(std::string_view pattern, fmt::format_args arguments) {
    try {
        return fmt::vformat(activeTranslator ? activeTranslator(pattern) : std::string(pattern), arguments);
    } catch (const fmt::format_error&) {
        // A slip in a translation must not hide the news.
        return fmt::vformat(pattern, arguments);
    }
}

} // namespace calotype
