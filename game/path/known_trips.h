// The plans of trips through gates, kept until a cost changes, since people walk between the same doors again and
// again. A trip has one slot, and takes it from whichever had it before.
#pragma once

#include "game/path/cost_map.h"

#include <array>
#include <span>
#include <vector>

namespace steading::path {

class KnownTrips {
public:
    /// One cache line.
    struct Entry {
        Cell from;
        Cell to;
        std::uint32_t generation = 0;
        std::int32_t cost = 0;
        std::uint32_t gateCount = 0;
        std::array<std::uint32_t, 11> gateNumbers{};

        [[nodiscard]] std::span<const std::uint32_t> gates() const { return std::span(gateNumbers).first(gateCount); }
    };

    explicit KnownTrips(const CostMap& map);

    [[nodiscard]] const Entry* find(Cell from, Cell to) const;
    /// A trip through more gates than an entry holds is not kept.
    void keep(Cell from, Cell to, Cost cost, std::span<const std::uint32_t> gates);
    void forgetAll();

    [[nodiscard]] std::size_t bytesHeld() const { return m_entries.capacity() * sizeof(Entry); }

private:
    [[nodiscard]] std::size_t slotOf(Cell from, Cell to) const;

    std::vector<Entry> m_entries;   ///< A power of two of them.
    std::uint32_t m_generation = 1; ///< Entries of any other are forgotten.
};

} // namespace steading::path
