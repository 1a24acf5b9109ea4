#include "engine/core/strings.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace calotype {
namespace {

bool isUtf8(std::string_view text) {
    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text[0]);
        const auto ones = static_cast<std::size_t>(std::countl_one(lead));
        const std::size_t length = std::max<std::size_t>(ones, 1);
        if (ones == 1 || ones > 4 || length > text.size())
            return false;
        char32_t letter = lead & (0x7fU >> ones);
        for (const unsigned char next : text.substr(1, length - 1)) {
            if (std::countl_one(next) != 1)
                return false;
            letter = letter << 6 | (next & 0x3fU);
        }
        if (letter < leastOfLength[length] || letter > 0x10ffff || (letter >= 0xd800 && letter < 0xe000))
            return false;
        text.remove_prefix(length);
    }
    return true;
}

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Takes the digits from the start of `text`, and returns them without their leading zeros.
std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::strong_ordering naturalOrder(std::string_view a, std::string_view b) {
    const auto startsWithDigit = [](std::string_view text) {
        return text[0] >= '0' && text[0] <= '9';
    };
    while (!a.empty() && !b.empty()) {
        if (startsWithDigit(a) && startsWithDigit(b)) {
            const std::string_view first = takeDigits(a);
            const std::string_view second = takeDigits(b);
            if (first != second)
                return std::pair(first.size(), first) <=> std::pair(second.size(), second);
        } else if (lowerLetter(a[0]) != lowerLetter(b[0])) {
            return static_cast<unsigned char>(lowerLetter(a[0])) <=>
                   static_cast<unsigned char>(lowerLetter(b[0]));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.size() <=> b.size();
}

} // namespace

std::string lowerCased(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::vector<std::string_view> partsBetween(char separator, std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string asUtf8(std::string_view text) {
    if (isUtf8(text))
        return std::string(text);
    std::string converted;
    for (const unsigned char letter : text) {
        if (letter >= 0x80)
            converted += static_cast<char>(0xc0 | letter >> 6);
        converted += static_cast<char>(letter >= 0x80 ? letter & 0xbf : letter);
    }
    return converted;
}

std::optional<double> typedNumber(std::string_view text) {
    text = trimmed(text);
    std::string digits(text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double number = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, failure] = std::from_chars(digits.data(), last, number);
    return failure == std::errc() && end == last && std::isfinite(number) ? std::optional(number)
                                                                          : std::nullopt;
}

bool comesBefore(std::string_view a, std::string_view b) {
    const std::strong_ordering order = naturalOrder(a, b);
    return std::is_eq(order) ? a < b : std::is_lt(order);
}

} // namespace calotype
