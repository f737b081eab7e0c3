// The frontier of a search. It orders by (estimate, node), so no tie is left to chance.
#pragma once

#include "game/path/cost_map.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace steading::path {

/// The heuristic is weighted by a further tenth. That saves most of the search, and straightening
/// removes nearly all of the extra length.
inline Cost estimate(Cell from, Cell to, int cheapestRate)
{
    const Cost least = Cost{openLength(from, to)} * cheapestRate;
    return least + (least / 10);
}

class OpenList {
public:
    /// Nodes are numbered below 2 to this power.
    static constexpr unsigned nodeBits = 24;

    void clear() { m_heap.clear(); }
    [[nodiscard]] bool empty() const { return m_heap.empty(); }
    [[nodiscard]] Cost bestEstimate() const { return static_cast<Cost>(m_heap.front() >> nodeBits); }

    void push(Cost total, std::uint32_t node)
    {
        m_heap.push_back((static_cast<std::uint64_t>(total) << nodeBits) | node);
        std::ranges::push_heap(m_heap, std::greater());
    }

    std::uint32_t pop()
    {
        const auto node = static_cast<std::uint32_t>(m_heap.front() & ((1U << nodeBits) - 1));
        std::ranges::pop_heap(m_heap, std::greater());
        m_heap.pop_back();
        return node;
    }

private:
    std::vector<std::uint64_t> m_heap;
};

} // namespace steading::path
