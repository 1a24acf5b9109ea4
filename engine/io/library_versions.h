#pragma once

#include <string>

namespace calotype {

/// Of those that decide which cameras open, such as "LibRaw 0.20.2, exiv2 0.27.6".
std::string libraryVersions();

} // namespace calotype
