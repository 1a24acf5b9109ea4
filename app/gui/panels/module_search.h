#pragma once

#include "engine/params/module.h"

#include <QString>

#include <map>
#include <vector>

namespace calotype::gui {

/// The keys of the parameters that were found, by module. With no key, the module itself was.
using SearchResult = std::map<const Module*, std::vector<std::string_view>>;

/// Finds what has all of the query's words among its titles, keys and aliases. If nothing has, help counts
/// too. A word may be only begun, or have another ending.
SearchResult searchModules(const std::vector<const Module*>& modules, const QString& query);

} // namespace calotype::gui
