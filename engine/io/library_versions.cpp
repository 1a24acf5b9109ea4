#include "engine/io/library_versions.h"

#include "engine/io/raw/raw_file.h"

#include <exiv2/version.hpp>

namespace calotype {

std::string libraryVersions() {
    return std::string("LibRaw ") + LibRaw::version() + ", exiv2 " + Exiv2::versionString();
}

} // namespace calotype
