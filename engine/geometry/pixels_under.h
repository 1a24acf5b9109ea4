#pragma once

#include "engine/core/rect.h"

namespace calotype {

/// The pixels of a picture of size `to` that cover the region of one of size `from`.
inline Rect pixelsUnder(Rect region, Size from, Size to) {
    const auto before = [](std::int64_t at, int length, int former) {
        return static_cast<int>(at * length / former);
    };
    const auto after = [](std::int64_t at, int length, int former) {
        return static_cast<int>((at * length + former - 1) / former);
    };
    return Rect::between(before(region.x, to.width, from.width), before(region.y, to.height, from.height),
                         after(region.right(), to.width, from.width),
                         after(region.bottom(), to.height, from.height));
}

} // namespace calotype
