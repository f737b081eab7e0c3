// Ways between far cells that cross none of those between, such as tunnels: the regions that they join, and the
// cheapest trip by way of them. They lie over the planner, which knows nothing of them.
#pragma once

#include "game/path/cost_map.h"
#include "game/path/link.h"

#include <functional>
#include <span>
#include <vector>

namespace steading::path {

class Links {
public:
    /// What the walk between two cells costs without links; `noWay` if that is over the limit.
    using WalkCost = std::function<Cost(Cell from, Cell to, Cost limit)>;

    [[nodiscard]] const std::vector<Link>& all() const { return m_links; }
    void set(std::span<const Link> links);
    /// Call when a cell has become blocked or open.
    void invalidate() { m_isStale = true; }

    /// The lowest number among the regions that links join to this one. `regionOf` numbers them without links.
    std::uint32_t joinedRegion(std::uint32_t region, const std::function<std::uint32_t(Cell)>& regionOf);

    /// The cost of the cheapest trip, by any links or none; `noWay` if that is over the limit.
    Cost search(const CostMap& map, Cell from, Cell to, Cost limit, const WalkCost& walkCost);
    /// The links of the trip that was last found, in turn, each from the end by which it is entered.
    [[nodiscard]] const std::vector<Link>& taken() const { return m_taken; }

private:
    /// Where a trip begins, or comes out of a link.
    struct Stop {
        Link link;
        Cost cost = noWay;
        std::size_t before = 0;
        bool isSettled = false;
    };

    void listStops(const CostMap& map, Cell from);
    [[nodiscard]] std::size_t cheapestUnsettled() const;

    std::vector<Link> m_links;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_joined; ///< The region of each end, and its lowest.
    bool m_isStale = true;
    std::vector<Stop> m_stops;
    std::vector<Link> m_taken;
};

} // namespace steading::path
