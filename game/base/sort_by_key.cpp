#include "game/base/sort_by_key.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

namespace steading {

void sortByKey(std::span<KeyedIndex> items)
{
    const auto whole = [](KeyedIndex item) { return std::uint64_t{item.key} << 32U | item.index; };
    boost::sort::spreadsort::integer_sort(
        items.begin(), items.end(), [&](KeyedIndex item, unsigned shift) { return whole(item) >> shift; },
        [&](KeyedIndex a, KeyedIndex b) { return whole(a) < whole(b); });
}

} // namespace steading
