#include "engine/lab/sweep_axis.h"

#include "engine/core/error.h"
#include "engine/core/strings.h"
#include "engine/document/setting.h"
#include "engine/document/validation.h"
#include "engine/params/response.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace calotype {

namespace {

std::vector<std::string> noticesOfValue(const Module& module, const Param& param, const Value& value) {
    if (!module.notices)
        return {};
    Values values;
    for (const Param& each : module.params)
        values.set(keyOf(each), initialOf(each));
    values.set(keyOf(param), value);
    return module.notices(std::string(module.id), values);
}

double usableWholeNumber(const Module& module, const Param& param, double exact, Range range) {
    const double nearest = roundedInto(range, exact, 0);
    const double side = exact < nearest ? -1 : 1;
    for (const double each : {nearest, nearest + side, nearest - side}) {
        if (each >= range.min && each <= range.max && noticesOfValue(module, param, each).empty())
            return each;
    }
    return nearest;
}

/// The table's, or more where the steps are finer than that.
int decimalsForSteps(const Float& slider, Range range, int count) {
    const double step = (range.max - range.min) / std::max(count - 1, 1);
    if (step <= 0)
        return slider.decimals;
    return std::clamp(static_cast<int>(std::ceil(-std::log10(step) - 1e-9)), slider.decimals, 12);
}

std::vector<Value> everyValueOf(const Param& param) {
    const auto* choice = std::get_if<Choice>(&param);
    if (!choice)
        return {false, true};
    std::vector<Value> values;
    values.reserve(choice->options.size());
    for (const Option& option : choice->options)
        values.emplace_back(std::string(option.key));
    return values;
}

/// A duplicate is named after its module: "exposure_2".
const Module& moduleOfInstance(const Registry& registry, std::string_view name) {
    const Module* original = registry.find(name.substr(0, name.rfind('_')));
    const bool isCopy =
        registry.find(name) == nullptr && original != nullptr && original->presence == Presence::Repeatable;
    return isCopy ? *original : moduleNamed(registry, name);
}

Value parseSweptValue(const Registry& registry, const SweepAxis& axis, std::string_view text) {
    const std::string_view key = keyOf(*axis.param);
    return *parseSetting(registry, {}, fmt::format("{}.{}={}", axis.module->id, key, text)).values.find(key);
}

std::vector<Value> parseSweptRange(const Registry& registry, const SweepAxis& axis, std::string_view text,
                                   int count) {
    const std::vector<std::string_view> parts = partsBetween(':', text);
    if (!limitOf(*axis.param))
        throw UsageError(
            message("{} is not a number, so it takes a list, or no values to try them all", axis.name()));
    if (parts.size() > 2) {
        const char* last = std::to_address(text.end());
        const auto [end, failure] = std::from_chars(std::to_address(parts[2].begin()), last, count);
        if (failure != std::errc() || end != last || count < 2 || count > SweepAxis::mostValues)
            throw UsageError(message("{}: \"{}\" is not FROM:TO:N, with N from 2 to {}", axis.name(), text,
                                     SweepAxis::mostValues));
    }
    const double from = std::get<double>(parseSweptValue(registry, axis, parts[0]));
    const double to = std::get<double>(parseSweptValue(registry, axis, parts[1]));
    return valuesAcross(*axis.module, *axis.param, from, to, count);
}

} // namespace

std::string SweepAxis::name() const {
    return fmt::format("{}.{}", instance, keyOf(*param));
}

bool isSweepable(const Param& param) {
    return limitOf(param) || std::holds_alternative<Bool>(param) || std::holds_alternative<Choice>(param);
}

std::vector<Value> valuesAcross(const Module& module, const Param& param, double from, double to, int count) {
    const std::optional<Float> slider = sliderOf(param);
    if (!slider)
        return everyValueOf(param);
    const Range range{std::min(from, to), std::max(from, to)};
    // A typed end may lie at or below 0, where a curved slider has no travel.
    const Response response = range.min > 0 ? slider->response : Response::Linear;
    const int decimals = decimalsForSteps(*slider, range, count);
    std::vector<Value> values;
    for (int i = 0; i < count; ++i) {
        const double exact = valueAlong(response, {from, to}, i / std::max(count - 1.0, 1.0));
        Value value = roundedInto(range, exact, decimals);
        if (std::holds_alternative<Int>(param))
            value = usableWholeNumber(module, param, exact, range);
        else if (i == 0 || i == count - 1)
            value = i == 0 ? from : to;
        if (std::ranges::find(values, value) == values.end())
            values.push_back(value);
    }
    return values;
}

SweepAxis parseSweepAxis(const Registry& registry, std::string_view text, int usualCount) {
    return parseSweepAxis(registry, Edit(), text, usualCount);
}

SweepAxis parseSweepAxis(const Registry& registry, const Edit& edit, std::string_view text, int usualCount) {
    const std::size_t equals = text.find('=');
    const std::string_view name = text.substr(0, equals);
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos)
        throw UsageError(message("\"{}\" is not MODULE.KEY=FROM:TO:N, such as exposure.ev=-1:1:5", text));
    SweepAxis axis{.instance = std::string(name.substr(0, dot))};
    const Instance* named = edit.find(axis.instance);
    axis.module = &moduleOfInstance(registry, named ? named->id : axis.instance);
    axis.param = &paramNamed(*axis.module, name.substr(dot + 1));
    if (!isSweepable(*axis.param))
        throw UsageError(message("{} cannot be swept: only numbers, switches and choices can", name));

    if (equals == std::string_view::npos) {
        const Range whole = sliderOf(*axis.param).value_or(Float()).slider;
        axis.values = valuesAcross(*axis.module, *axis.param, whole.min, whole.max, usualCount);
    } else if (const std::string_view values = text.substr(equals + 1);
               values.find(':') != std::string::npos) {
        axis.values = parseSweptRange(registry, axis, values, usualCount);
    } else {
        for (const std::string_view each : partsBetween(',', values))
            axis.values.push_back(parseSweptValue(registry, axis, each));
    }
    if (std::ssize(axis.values) > SweepAxis::mostValues)
        throw UsageError(message("{} takes at most {} values", name, SweepAxis::mostValues));
    return axis;
}

std::vector<std::string> sweepNotices(const SweepAxis& axis) {
    std::vector<std::string> notices;
    for (const Value& value : axis.values)
        std::ranges::move(noticesOfValue(*axis.module, *axis.param, value), std::back_inserter(notices));
    return notices;
}

std::string sweptValueText(const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return fmt::format("{}", *number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    return std::get<std::string>(value);
}

} // namespace calotype
