// Old graves grow over, which makes room for new ones.
#include "game/sim/elapsed.h"
#include "game/world/edit/indexing.h"

namespace steading {
namespace {

void overgrowGraves(World& world, BuildingId id, const Elapsed& elapsed)
{
    constexpr int graveYears = 15;
    std::uint16_t* graves = world.state.buildingParts.graves.find(id);
    if (graves && *graves > 0 && elapsed.periods(ticksPerMonth) > 0 &&
        world.state.random.spoilage.chance(*graves, graveYears * monthsPerYear)) {
        --*graves;
        stamp(world, world.state.buildings[id].area);
    }
}

} // namespace

void registerGraves(Registry& registry)
{
    registry.turns.add("overgrow_graves", overgrowGraves);
}

} // namespace steading
