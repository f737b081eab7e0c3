// Chooses how each trip is searched, so that no search is out of proportion to its trip.
//
// A plan is a real walk whose cost is known, but whose cells may not have been listed yet. It depends on the grid
// alone: a limit decides only whether the search is given up.
#pragma once

#include "game/path/clusters.h"
#include "game/path/direct_search.h"
#include "game/path/dog_leg.h"
#include "game/path/gate_search.h"
#include "game/path/known_trips.h"
#include "game/path/straightener.h"

#include <optional>

namespace steading::path {

struct Trip {
    Cell from;
    Cell to;
    bool isInOnePatch = false;
};

class Planner {
public:
    explicit Planner(const CostMap& map);

    /// Call when the cost of `cell` has changed.
    void invalidate(const CostMap& map, Cell cell);

    /// What the plan for a trip within one region costs; or, if that is over `limit`, anything over `limit`.
    Cost costOf(const CostMap& map, Trip trip, Cost limit) { return planFor(map, trip, limit).cost; }

    /// Replaces `cells` with the plan for a trip within one region, straightened.
    void findRoute(const CostMap& map, Trip trip, std::vector<Cell>& cells);

    [[nodiscard]] Clusters& clusters() { return m_clusters; }

    [[nodiscard]] std::size_t bytesHeld() const
    {
        return m_clusters.bytesHeld() + m_gateSearch.bytesHeld() + m_known.bytesHeld();
    }

private:
    enum class Way : std::uint8_t { DogLeg, Cells, Gates };

    struct Plan {
        Trip trip;
        bool isValid = false; ///< Whether it is what a search with no limit would now find.
        Cost cost = noWay;
        Way way = Way::DogLeg; ///< Which of the next three holds it.
        DogLeg dogLeg;
        std::vector<Cell> cells;
        std::vector<std::uint32_t> gates;

        /// Takes a way that has just been filled in, if it is the cheapest so far.
        void offer(Way rival, Cost rivalCost)
        {
            way = rivalCost < cost ? rival : way;
            cost = std::min(cost, rivalCost);
        }
    };

    const Plan& planFor(const CostMap& map, Trip trip, Cost limit);
    void search(const CostMap& map, Rates rates, Cost limit, Plan& plan);
    void tryCells(const CostMap& map, int rate, Cost bound, Plan& plan);
    void tryGates(const CostMap& map, Rates rates, Cost limit, Plan& plan);

    Clusters m_clusters;
    GateSearch m_gateSearch;
    KnownTrips m_known;
    DirectSearch m_directSearch;
    Straightener m_straightener;
    std::optional<Rates> m_rates;
    /// Whoever has compared a few trips usually asks for the route of one of them next.
    std::array<Plan, 4> m_recent;
    std::size_t m_oldest = 0;
};

} // namespace steading::path
