// Sorts a long list in time that grows only with its length. It is here so that the window's use of it is optimised.
#pragma once

#include <cstdint>
#include <span>

namespace steading {

struct KeyedIndex {
    std::uint32_t key = 0;
    std::uint32_t index = 0;
};

/// Those with equal keys go by their index.
void sortByKey(std::span<KeyedIndex> items);

} // namespace steading
