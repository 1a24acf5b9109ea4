#pragma once

#include "engine/document/history.h"

#include <string>
#include <string_view>

// Words for the user. Titles from the modules' tables pass through message()'s translator too.

namespace calotype {

/// For the numbers in titles. Set it before any thread starts.
void setDecimalMark(std::string mark);

/// "Exposure", and "Exposure 2" for its duplicate.
std::string instanceTitle(const Registry& registry, std::string_view id, std::string_view name);

/// "Exposure +0.70 EV", "Curves off", "Reset Crop".
std::string stepTitle(const Registry& registry, const HistoryStep& step);

} // namespace calotype
