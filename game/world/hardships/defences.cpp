#include "game/world/hardships/defences.h"

#include "game/world/queries.h"

namespace steading {

bool isAtWork(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    return building.inUse() && !building.paused &&
           ((*world.rules)[building.kind].posts == 0 || !tallyOf(world, id).staff.empty());
}

int countAtWork(const World& world, BuildingKind kind)
{
    return static_cast<int>(
        std::ranges::count_if(buildingsOf(world, kind), [&](BuildingId id) { return isAtWork(world, id); }));
}

int countNeeded(const World& world, const Defence& defence)
{
    return std::max((population(world) + defence.peopleEach / 2) / std::max(defence.peopleEach, 1), 1);
}

bool isWithinReachOf(const World& world, const Building& guard, Cell cell)
{
    const int radius = (*world.rules)[guard.kind].radius;
    return squaredDistance(guard.area.centre(), cell) <= radius * radius;
}

bool isGuarded(const World& world, const Defence& defence, Cell cell)
{
    return std::ranges::any_of(buildingsOf(world, defence.kind), [&](BuildingId id) {
        return isWithinReachOf(world, world.state.buildings[id], cell) && isAtWork(world, id);
    });
}

int forceOnTown(const World& world, const HardshipRule& hardship, int strength)
{
    int force = strength;
    for (const Defence& defence : hardship.defences) {
        if (defence.isLocal())
            continue;
        const int needed = countNeeded(world, defence);
        const int relief = defence.relief * std::min(countAtWork(world, defence.kind), needed) / needed;
        force = force * (100 - relief) / 100;
    }
    return force;
}

int forceAt(const World& world, const HardshipRule& hardship, int force, Cell cell)
{
    for (const Defence& defence : hardship.defences)
        if (defence.isLocal() && isGuarded(world, defence, cell))
            force = force * (100 - defence.relief) / 100;
    return force;
}

} // namespace steading
