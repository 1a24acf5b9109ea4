#pragma once

#include "engine/color/gain_map.h"

#include <string_view>

namespace calotype {

/// All GainMap opcodes of a DNG's OpcodeList2 as one map, or null if it has none. `picture` lies within the
/// active area, which is of the size `active`. Throws Error for maps that are damaged or of a rare shape.
std::shared_ptr<const GainMap> gainMapOfOpcodes(std::string_view list, Size active, Rect picture,
                                                const std::optional<Mosaic>& mosaic);

} // namespace calotype
