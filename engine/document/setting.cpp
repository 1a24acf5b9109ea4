#include "engine/document/setting.h"

#include "engine/assets/asset.h"
#include "engine/core/error.h"
#include "engine/document/stored_file.h"
#include "engine/document/validation.h"
#include "engine/lens/lens_database.h"
#include "engine/params/grid.h"

#include <charconv>
#include <cmath>

namespace calotype {

namespace {

std::string withoutQuotes(std::string_view text) {
    const std::optional<Value> quoted = text.starts_with('"') ? parseValue(text) : std::nullopt;
    return quoted ? std::get<std::string>(*quoted) : std::string(text);
}

/// People type "+0.7" and ".5", which JSON does not allow, choices without quotes, and grids as they paste
/// them.
Value typedValue(std::string_view name, const Param& param, std::string_view text) {
    if (std::holds_alternative<Choice>(param) && !text.starts_with('"'))
        return std::string(text);
    if (std::holds_alternative<Asset>(param))
        return anchoredAssetPath(withoutQuotes(text), "");
    if (std::holds_alternative<Lens>(param) && !(text.starts_with('{') && parseValue(text))) {
        requireLens(withoutQuotes(text));
        return withoutQuotes(text);
    }
    if (std::holds_alternative<Grid>(param)) {
        try {
            return parseGrid(text);
        } catch (const UsageError& error) {
            throw UsageError(message("{}.{}: {}", name, keyOf(param), error.what()));
        }
    }
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    const char* last = std::to_address(digits.end());
    double number = 0;
    const auto [end, failure] = std::from_chars(std::to_address(digits.begin()), last, number);
    if (failure == std::errc() && end == last && std::isfinite(number))
        return number;
    return parseValue(text).value_or(std::string(text));
}

} // namespace

Change parseSetting(const Registry& registry, const Edit& edit, std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::size_t dot = text.rfind('.', equals);
    if (equals == std::string_view::npos || dot == std::string_view::npos)
        throw UsageError(message("\"{}\" is not MODULE.KEY=VALUE, such as exposure.ev=0.7", text));
    const std::string_view name = text.substr(0, dot);
    const std::string_view key = text.substr(dot + 1, equals - dot - 1);
    const std::string_view value = text.substr(equals + 1);

    const Instance* instance = edit.find(name);
    const Module& module = moduleNamed(registry, instance ? instance->id : name);
    Change change{.id = std::string(module.id), .name = std::string(name), .enabled = true};
    if (key != "enabled")
        change.values.set(key, typedValue(name, paramNamed(module, key), value));
    else if (value == "true" || value == "false")
        change.enabled = value == "true";
    else
        throw UsageError(message("{}.enabled takes true or false, not \"{}\"", name, value));
    checkChange(registry, change);
    return change;
}

} // namespace calotype
