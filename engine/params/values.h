#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace calotype {

using Numbers = std::vector<double>;
using NumberRows = std::vector<Numbers>;

/// JSON that this version does not understand, kept so that saving loses nothing.
struct Opaque {
    std::string json;
    bool operator==(const Opaque&) const = default;
};

/// Float and Int hold a double, Bool a bool, Choice and Asset a string, Box Numbers, and Curve and Grid
/// NumberRows.
using Value = std::variant<double, bool, std::string, Numbers, NumberRows, Opaque>;

/// Parameter values by key, in the order in which they were first set.
class Values {
public:
    using Entry = std::pair<std::string, Value>;

    Values() = default;
    Values(std::initializer_list<Entry> entries) : entries_(entries) {}

    const Value* find(std::string_view key) const;
    void set(std::string_view key, Value value);
    /// Sets every key that `other` has.
    void merge(const Values& other);

    // These throw if the key is missing or of another type, which a module's own keys never are.
    double number(std::string_view key) const;
    float asFloat(std::string_view key) const { return static_cast<float>(number(key)); }
    int integer(std::string_view key) const;
    bool flag(std::string_view key) const;
    const std::string& choice(std::string_view key) const;
    const Numbers& numbers(std::string_view key) const;
    const NumberRows& rows(std::string_view key) const;

    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    /// Order does not count.
    bool operator==(const Values& other) const;

private:
    const Value& at(std::string_view key) const;

    std::vector<Entry> entries_;
};

} // namespace calotype
