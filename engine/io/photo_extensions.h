#pragma once

#include <string_view>

namespace calotype {

/// What to look for in a folder, in lower case and with spaces between. A file itself is known by its
/// content.
inline constexpr std::string_view photoExtensions =
    "3fr arw cr2 cr3 crw dcr dng erf fff iiq kdc mef mos mrw nef nrw orf pef raf raw "
    "rw2 rwl sr2 srf srw jpeg jpg pfm png tif tiff y4m";

} // namespace calotype
