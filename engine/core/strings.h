#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace calotype {

/// Only ASCII letters change, whatever the locale.
std::string lowerCased(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// With the empty ones, so there is always one more than there are separators.
std::vector<std::string_view> partsBetween(char separator, std::string_view text);

/// As it is if it is UTF-8, and else read as Latin-1.
std::string asUtf8(std::string_view text);

/// A finite number as people type it: "+0.7", ".5" or "0,7".
std::optional<double> typedNumber(std::string_view text);

/// Orders names as people do: without regard to case, and "9" before "10".
bool comesBefore(std::string_view a, std::string_view b);

} // namespace calotype
