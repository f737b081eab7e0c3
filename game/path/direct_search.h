// A* over single cells, within a window round the trip. It serves short trips, which a detour to
// a gate would spoil.
#pragma once

#include "game/path/open_list.h"

#include <vector>

namespace steading::path {

class DirectSearch {
public:
    static constexpr int windowSide = 64;

    /// Whether the window holds both cells with room to walk round things. It does for any two
    /// cells of one cluster, and then holds all of that cluster.
    [[nodiscard]] static bool covers(Cell from, Cell to);

    /// Replaces `cells` with a route that stays in the window, if it finds one cheaper than `limit`.
    bool find(const CostMap& map, Cell from, Cell to, Cost limit, std::vector<Cell>& cells);

private:
    struct Node {
        std::uint64_t search = 0; ///< The other fields count only in the search of this number.
        std::int32_t cost = 0;
        std::uint8_t arrivedBy = 0; ///< An index into `directions`.
        bool isClosed = false;
    };

    [[nodiscard]] std::uint32_t numberOf(Cell cell) const;
    void expand(const CostMap& map, Cell cell, Cell to, int cheapestRate);
    void traceRoute(Cell from, Cell to, std::vector<Cell>& cells) const;

    std::vector<Node> m_nodes = std::vector<Node>(std::size_t{windowSide} * windowSide);
    OpenList m_open;
    Cell m_corner;
    std::uint64_t m_search = 0;
};

} // namespace steading::path
