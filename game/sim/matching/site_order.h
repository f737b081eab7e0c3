// Which site is seen to next: the one that was placed first, unless it is much further off than another.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// `forEachIndex(visit)` calls `visit(index, hasWork)` for each index that sites with work are in.
template <class ForEachIndex>
BuildingId findFirstSite(const Seeker& seeker, const ForEachIndex& forEachIndex)
{
    constexpr int worthTheWalk = 640;
    constexpr int mostMeasured = 3;
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const WalkLimits limits = seeker.limits(seeker.reach, Spacing::Dense);
    WalkSearch search(world, here, limits);
    const BuildingId nearest = search.among<Building>(forEachIndex);
    if (!nearest)
        return {};

    const int longest = std::min(search.walk() + worthTheWalk, limits.longest);
    const int furthest = std::min(longest, limits.reach * 10);
    const auto ordinalOf = [&](BuildingId id) { return world.state.buildings[id].ordinal; };
    std::optional<std::uint32_t> passedOver;
    for (int measured = 0; measured < mostMeasured; ++measured) {
        BuildingId first = nearest;
        forEachIndex([&](const PlaceIndex<Building>& index, const auto& hasWork) {
            index.forEachIn(Area::around(here, furthest / 10), [&](BuildingId id) {
                const Cell door = world.state.buildings[id].door;
                if (ordinalOf(id) < ordinalOf(first) && ordinalOf(id) > passedOver &&
                    walkingDistance(here, door) <= furthest && seeker.canWalkTo(door) && hasWork(id))
                    first = id;
            });
        });
        if (first == nearest || walkBetween(world, here, world.state.buildings[first].door, longest))
            return first;
        passedOver = ordinalOf(first);
    }
    return nearest;
}

} // namespace steading
