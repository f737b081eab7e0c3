// What walks really cost, and the search for the nearest thing on foot. A walk is measured in tenths of a cell of open
// ground, as `walkingDistance` is: a road makes it shorter, and a river with a far bridge longer.
#pragma once

#include "game/world/citizen_queries.h"

namespace steading {

/// A limit that no walk reaches.
constexpr int anyWalk = 1 << 26;

/// None if there is no way, or if it is longer than `longest`.
std::optional<int> walkBetween(const World& world, Cell from, Cell to, int longest = anyWalk);

/// How the things that are sought lie. It decides how many of them are worth measuring.
enum class Spacing : std::uint8_t {
    Sparse, ///< Stores and sites: one that is further off may be nearer by road.
    Dense,  ///< Homes and trees: the nearest will do, unless the way to it is a detour.
};

struct WalkLimits {
    int reach = 0;         ///< In cells, as the crow flies.
    int longest = anyWalk; ///< On foot.
    Spacing spacing = Spacing::Sparse;
};

/// Measures the walks to candidates, nearest first as the crow flies, until no other could save more than an eighth and
/// two cells. That is usually after one.
class WalkSearch {
public:
    WalkSearch(const World& world, Cell from, WalkLimits limits);

    /// `nearest(furthest, isWanted)` gives the nearest `Placed` candidate as the crow flies whose cell `isWanted`.
    template <class Nearest>
    auto run(const Nearest& nearest)
    {
        const auto wanted = [this](Cell cell) { return isWanted(cell); };
        decltype(nearest(0, wanted)) best;
        while (!m_done) {
            const auto found = nearest(m_furthest, wanted);
            if (!found.id)
                break;
            if (measure(found.cell))
                best = found;
        }
        return best.id;
    }

    /// Over several indexes as one: `forEachIndex(visit)` calls `visit(index, accepts)` for each.
    template <class Row, class ForEachIndex>
    Id<Row> among(const ForEachIndex& forEachIndex)
    {
        return run([&](int furthest, const auto& wanted) {
            NearestSoFar<Row> nearest{m_from, furthest};
            forEachIndex([&](const PlaceIndex<Row>& index, const auto& accepts) {
                nearest.search(index, [&](Placed<Row> item) { return accepts(item.id) && wanted(item.cell); });
            });
            return nearest.found;
        });
    }

    /// To what was found.
    int walk() const { return m_walk; }

private:
    /// Bounds a search along a far river bank, at the price of missing a better candidate beyond these.
    static constexpr std::size_t mostMeasured = 12;

    struct Measured {
        Cell cell;
        std::uint32_t patch = 0; ///< Of the router, if the cell stands for all of it.
    };

    bool isWanted(Cell cell) const;
    /// Leaves out what is too far off, as the crow flies, for a walk of this length.
    void narrowTo(int walk);
    /// Whether it is the best so far.
    bool measure(Cell cell);

    const World& m_world;
    Cell m_from;
    Spacing m_spacing;
    std::uint32_t m_region;
    int m_longest;  ///< That a better walk may be.
    int m_furthest; ///< That a better candidate may be, as the crow flies.
    int m_walk = 0;
    bool m_done;
    std::size_t m_count = 0;
    std::array<Measured, mostMeasured> m_measured;
};

/// As the crow flies: by the door of their home, or by where they are if they have none.
template <class Accepts>
Placed<Citizen> nearestDweller(const World& world, const Dwellers& dwellers, Cell from, int furthest,
                               const Accepts& accepts)
{
    NearestSoFar<Citizen> nearest{from, furthest};
    nearest.search(dwellers.housed, accepts);
    STEADING_COUNT("candidates examined", std::ssize(dwellers.homeless));
    for (const CitizenId id : dwellers.homeless)
        if (const Placed<Citizen> item{id, presentCell(world, world.state.citizens[id])};
            walkingDistance(from, item.cell) <= nearest.furthest && accepts(item))
            nearest.take(item);
    return nearest.found;
}

template <class Row, class Accepts>
Id<Row> nearestOnFoot(const World& world, const PlaceIndex<Row>& index, Cell from, WalkLimits limits,
                      const Accepts& accepts)
{
    if (index.empty())
        return {};
    return WalkSearch(world, from, limits).among<Row>([&](const auto& visit) { visit(index, accepts); });
}

} // namespace steading
