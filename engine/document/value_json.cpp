#include "engine/document/value_json.h"

#include "engine/core/error.h"
#include "engine/document/stored_file.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace calotype {

namespace {

/// Beyond it, doubles skip whole numbers.
constexpr double largestExactInteger = 0x1p53;

bool fitsDouble(const Json& json) {
    return json.is_number_float() || (json.is_number() && std::abs(json.get<double>()) < largestExactInteger);
}

bool isNumberList(const Json& json) {
    return json.is_array() && std::ranges::all_of(json, fitsDouble);
}

/// Parameters and masks also have lists of objects.
Value paramValueOf(const Json& json) {
    if (!json.is_array() || json.empty() || !std::ranges::all_of(json, &Json::is_object))
        return valueOf(json);
    Records records;
    for (const Json& item : json)
        records.emplace_back(paramsOf(item));
    return records;
}

Json jsonOf(double number) {
    const bool whole = number == std::floor(number) && std::abs(number) < largestExactInteger;
    return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json jsonOf(bool flag) {
    return flag;
}

Json jsonOf(const std::string& text) {
    return text;
}

Json jsonOf(const Opaque& opaque) {
    return parseJson(opaque.json);
}

Json jsonOf(const Record& record) {
    return objectOf(*record);
}

template <class Item>
Json jsonOf(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items)
        list.push_back(jsonOf(item));
    return list;
}

Json jsonOfValue(const Value& value) {
    return std::visit([](const auto& typed) { return jsonOf(typed); }, value);
}

} // namespace

Json parseJson(std::string_view text) {
    std::vector<std::set<std::string>> keysOfOpenObjects;
    const auto check = [&](int depth, Json::parse_event_t event, Json& parsed) {
        // Copying and printing recurse, so unlimited nesting would overflow the stack.
        constexpr int deepest = 64;
        if (depth > deepest)
            throw Error(message("is nested more than {} levels deep", deepest));
        if (event == Json::parse_event_t::object_start)
            keysOfOpenObjects.emplace_back();
        else if (event == Json::parse_event_t::object_end)
            keysOfOpenObjects.pop_back();
        else if (event == Json::parse_event_t::key &&
                 !keysOfOpenObjects.back().insert(parsed.get<std::string>()).second)
            throw Error(message("gives {} twice in one object; keep one of them", parsed.dump()));
        return true;
    };
    try {
        return Json::parse(text, check, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& failure) {
        const std::string_view what = failure.what();
        const std::string_view cause = what.substr(what.find("] ") + 2);
        throw Error(message("is not valid JSON: {}", cause.substr(0, cause.find("; last read"))));
    }
}

Value valueOf(const Json& json) {
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_string())
        return json.get<std::string>();
    if (fitsDouble(json))
        return json.get<double>();
    if (isNumberList(json))
        return json.get<Numbers>();
    if (json.is_array() && std::ranges::all_of(json, isNumberList))
        return json.get<NumberRows>();
    return Opaque{json.dump()};
}

Values paramsOf(const Json& object) {
    Values values;
    for (const auto& [key, json] : object.items())
        values.set(key, paramValueOf(json));
    return values;
}

void addMembers(Json& object, const Values& values) {
    for (const auto& [key, value] : values)
        object.emplace(key, jsonOfValue(value));
}

Json objectOf(const Values& values) {
    Json object = Json::object();
    addMembers(object, values);
    return object;
}

std::string laidOut(const Json& json, int levels, const std::string& indent) {
    if (!json.is_structured() || json.empty())
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    const std::string inner = indent + "  ";
    std::string text = json.is_object() ? "{" : "[";
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += levels > 0 ? "," : ", ";
        if (levels > 0)
            text += "\n" + inner;
        if (json.is_object())
            text += laidOut(item.key()) + ": ";
        text += laidOut(*item, levels - 1, inner);
    }
    return text + (levels > 0 ? "\n" + indent : "") + (json.is_object() ? "}" : "]");
}

std::optional<Value> parseValue(std::string_view text) {
    try {
        return paramValueOf(parseJson(text));
    } catch (const Error&) {
        return std::nullopt;
    }
}

Values parseObject(std::string_view text) {
    const Json json = parseJson(text);
    if (!json.is_object())
        throw Error(message("must be an object, in braces"));
    return paramsOf(json);
}

std::string valueText(const Value& value) {
    return laidOut(jsonOfValue(value));
}

} // namespace calotype
