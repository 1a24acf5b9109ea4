#pragma once

#include <lensfun/lensfun.h>

#include <memory>
#include <span>

namespace calotype {

/// Lensfun's lists end with a null, or are null.
template <class Item>
std::span<Item* const> listOf(Item* const* list) {
    std::size_t count = 0;
    while (list && list[count])
        ++count;
    return {list, count};
}

struct LensfunFree {
    void operator()(void* memory) const { lf_free(memory); }
};

template <class Item>
using LensfunMemory = std::unique_ptr<Item, LensfunFree>;

} // namespace calotype
