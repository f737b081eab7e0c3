// The frontier of a search. It orders by (estimate, node), so no tie is left to chance.
#pragma once

#include "game/path/cost_map.h"

#include <vector>

namespace steading::path {

/// What a search expects the rest of a trip to cost. Expecting more than the least that is possible saves most of the
/// search, and straightening removes nearly all of the extra length.
struct Heuristic {
    static constexpr int rateUnit = 16;

    Cell goal;
    int rate = 0; ///< For a unit of length, in `rateUnit`ths.

    [[nodiscard]] Cost from(Cell cell) const { return Cost{openLength(cell, goal)} * rate / rateUnit; }
};

class OpenList {
public:
    /// Nodes are numbered below 2 to this power.
    static constexpr unsigned nodeBits = 24;

    void clear() { m_heap.clear(); }
    [[nodiscard]] bool empty() const { return m_heap.empty(); }
    [[nodiscard]] Cost bestEstimate() const { return static_cast<Cost>(m_heap.front() >> nodeBits); }

    void push(Cost total, std::uint32_t node)
    {
        const std::uint64_t entry = (static_cast<std::uint64_t>(total) << nodeBits) | node;
        m_heap.push_back(entry);
        raise(m_heap.size() - 1, entry);
    }

    std::uint32_t pop()
    {
        const auto node = static_cast<std::uint32_t>(m_heap.front() & ((1U << nodeBits) - 1));
        // The last entry most likely belongs near the bottom, so the hole sinks all the way before it is filled.
        const std::size_t last = m_heap.size() - 1;
        std::uint64_t* heap = m_heap.data();
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = (2 * hole) + 1) {
            child += heap[child + 1] < heap[child] ? 1 : 0;
            heap[hole] = heap[child];
            hole = child;
        }
        raise(hole, heap[last]);
        m_heap.pop_back();
        return node;
    }

private:
    void raise(std::size_t hole, std::uint64_t entry)
    {
        std::uint64_t* heap = m_heap.data();
        while (hole > 0 && entry < heap[(hole - 1) / 2]) {
            heap[hole] = heap[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        heap[hole] = entry;
    }

    std::vector<std::uint64_t> m_heap;
};

} // namespace steading::path
