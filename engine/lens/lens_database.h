#pragma once

#include "engine/core/photo.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct lfDatabase; // NOLINT(readability-identifier-naming): lensfun's

// Finds cameras and lenses in lensfun's database, or in the folder that CALOTYPE_LENS_DATABASE names. Reading
// all of it is slow, so each answer is kept in the cache folder. Any thread may ask.

namespace calotype {

/// The photo's camera in each of its variants, and every calibration of the lens. Either may be missing.
/// `choice` is as in LensProfile.
std::shared_ptr<const lfDatabase> entriesFor(const PhotoInfo& info, std::string_view choice);

/// Those that have every one of these words in them, sorted. Reads the whole database.
std::vector<std::string> lensNames(std::string_view words = {});

/// Throws UsageError, with some similar names, unless the choice is a valid one.
void requireLens(std::string_view choice);

/// With the maker in front, once.
std::string fullLensName(std::string_view maker, std::string_view model);

} // namespace calotype
