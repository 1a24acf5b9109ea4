#include "engine/params/record_format.h"

#include "engine/core/text.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

Flaw wrongValue(std::string_view expectation) {
    return {.cause = message("takes {}", expectation)};
}

/// Keeps the flaw that matters most.
class FlawFinder {
public:
    template <class Place>
    void take(std::optional<Flaw> flaw, const Place& place) {
        if (!flaw || (found_ && (!found_->isUnknown || flaw->isUnknown)))
            return;
        flaw->place.insert(0, place());
        found_ = std::move(flaw);
    }
    const std::optional<Flaw>& found() const { return found_; }

private:
    std::optional<Flaw> found_;
};

std::optional<Flaw> flawOfMember(const RecordFormat& format, std::string_view key, const Value& value) {
    if (const auto field = std::ranges::find(format.fields, key, &RecordFormat::Field::key);
        field != format.fields.end())
        return field->flawOf(value);
    if (const auto param = std::ranges::find(format.params, key, keyOf); param != format.params.end()) {
        const std::optional<std::string> expected = expectationMissed(*param, value);
        if (!expected)
            return std::nullopt;
        Flaw flaw = wrongValue(*expected);
        flaw.isUnknown = std::holds_alternative<Choice>(*param) && std::holds_alternative<std::string>(value);
        return flaw;
    }
    std::string keys;
    for (const RecordFormat::Field& field : format.fields)
        keys.append(field.key).append(", ");
    for (const Param& param : format.params)
        keys.append(keyOf(param)).append(", ");
    return Flaw{.cause = message("is not known; the keys there are {}", keys.substr(0, keys.size() - 2)),
                .isUnknown = true};
}

std::optional<Flaw> flawOfPathPoint(const Numbers& point) {
    constexpr std::string_view expected =
        /* translated */ "[x, y] or [x, y, pressure], with a pressure from 0 to 1";
    return point.size() == 2 ? flawUnlessWithin(point, {positionLimit, positionLimit}, expected)
                             : flawUnlessWithin(point, {positionLimit, positionLimit, {0, 1}}, expected);
}

} // namespace

std::optional<Flaw> RecordFormat::flawOf(const Values& record) const {
    FlawFinder finder;
    for (const auto& member : record)
        finder.take(flawOfMember(*this, member.first, member.second), [&] { return "." + member.first; });
    for (const Field& field : fields) {
        if (!field.isOptional && record.find(field.key) == nullptr)
            finder.take(Flaw{.cause = message("is missing")}, [&] { return fmt::format(".{}", field.key); });
    }
    return finder.found();
}

Value RecordFormat::valueIn(const Values& record, std::string_view key) const {
    const Value* value = record.find(key);
    return value ? *value : initialOf(params.at(std::ranges::find(params, key, keyOf) - params.begin()));
}

double RecordFormat::number(const Values& record, std::string_view key) const {
    return std::get<double>(valueIn(record, key));
}

bool RecordFormat::flag(const Values& record, std::string_view key) const {
    return std::get<bool>(valueIn(record, key));
}

std::string RecordFormat::choice(const Values& record, std::string_view key) const {
    return std::get<std::string>(valueIn(record, key));
}

Values RecordFormat::settingsOf(const Values& record) const {
    Values settings;
    for (const Param& param : params)
        settings.set(keyOf(param), valueIn(record, keyOf(param)));
    return settings;
}

std::optional<Flaw> flawUnlessWithin(const Numbers& numbers, std::initializer_list<Range> ranges,
                                     std::string_view expectation) {
    if (std::ranges::equal(numbers, ranges, [](double number, Range range) {
            return number >= range.min && number <= range.max;
        }))
        return std::nullopt;
    return wrongValue(message(expectation));
}

double storedFraction(double fraction) {
    return std::round(std::clamp(fraction, positionLimit.min, positionLimit.max) * 1e5) / 1e5 + 0.0;
}

std::optional<Flaw> flawOfPosition(const Value& value) {
    const auto* numbers = std::get_if<Numbers>(&value);
    return flawUnlessWithin(
        numbers ? *numbers : Numbers(), {positionLimit, positionLimit},
        /* translated */ "[x, y] in fractions of the sensor, each from -10 to 10, such as [0.5, 0.25]");
}

std::optional<Flaw> flawOfLength(const Value& value) {
    const auto* number = std::get_if<double>(&value);
    return flawUnlessWithin(
        {number ? *number : 0}, {lengthLimit},
        /* translated */ "a fraction of the longer side, from 0.00001 to 10, such as 0.02");
}

std::optional<Flaw> flawOfRows(const Value& value, std::size_t least, std::size_t most,
                               std::optional<Flaw> (*flawOfRow)(const Numbers&)) {
    const auto* rows = std::get_if<NumberRows>(&value);
    if (rows == nullptr || rows->size() < least || rows->size() > most)
        return wrongValue(message("a list of {} to {} lists of numbers", least, most));
    FlawFinder finder;
    for (std::size_t index = 0; index < rows->size(); ++index)
        finder.take(flawOfRow((*rows)[index]), [&] { return fmt::format("[{}]", index); });
    return finder.found();
}

std::optional<Flaw> flawOfRecords(const Value& value, std::size_t most,
                                  std::optional<Flaw> (*flawOfRecord)(const Record&)) {
    if (value == Value(Numbers()))
        return std::nullopt;
    const auto* records = std::get_if<Records>(&value);
    if (records == nullptr || records->size() > most)
        return wrongValue(message("a list of up to {} objects, each in braces", most));
    FlawFinder finder;
    for (std::size_t index = 0; index < records->size(); ++index)
        finder.take(flawOfRecord((*records)[index]), [&] { return fmt::format("[{}]", index); });
    return finder.found();
}

std::optional<Flaw> flawOfPath(const Value& value) {
    return flawOfRows(value, 1, mostPoints, flawOfPathPoint);
}

} // namespace calotype
