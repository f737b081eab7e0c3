// A* over single cells, within a window round the trip. It serves short trips, which a detour to
// a gate would spoil.
#pragma once

#include "game/path/open_list.h"

#include <vector>

namespace steading::path {

class DirectSearch {
public:
    static constexpr int windowSide = 64;
    /// In cells along either axis. It leaves room to walk round things; and if both ends lie in one cluster, the window
    /// holds all of that cluster.
    static constexpr int longestTrip = windowSide / 2;

    DirectSearch();

    /// The cost of a route that stays in the window, which replaces `cells`. It looks at nothing whose estimate reaches
    /// `bound`, and gives `noWay` if that leaves no route.
    Cost find(const CostMap& map, Cell from, Heuristic heuristic, Cost bound, std::vector<Cell>& cells);

private:
    static constexpr std::size_t nodeCount = std::size_t{windowSide} * windowSide;
    static constexpr std::int32_t unreached = INT32_MAX;
    /// As a node's cost, since nothing can then improve on it.
    static constexpr std::int32_t closed = -1;

    [[nodiscard]] std::uint32_t numberOf(Cell cell) const;
    void expand(const CostMap& map, std::uint32_t number, std::int32_t cost);
    void reach(std::uint32_t number, std::int32_t cost, std::size_t direction);
    void traceRoute(Cell from, Cell to, std::vector<Cell>& cells) const;

    /// Between searches the window's rim is closed, and the rest unreached.
    std::vector<std::int32_t> m_costs = std::vector<std::int32_t>(nodeCount, closed);
    std::vector<std::uint8_t> m_arrivedBy = std::vector<std::uint8_t>(nodeCount); ///< Indexes into `directions`.
    std::vector<std::uint32_t> m_reached; ///< The nodes that this search has written to.
    OpenList m_open;
    Cell m_corner;
    Heuristic m_heuristic; ///< Its goal is measured from the window's corner.
    Cost m_bound = 0;
};

} // namespace steading::path
