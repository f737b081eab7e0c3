#include "game/sim/systems/buildings/farms.h"

#include "game/sim/systems/buildings/crops.h"
#include "game/sim/systems/buildings/pastures.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/town/hazards.h"
#include "game/world/queries.h"

namespace steading {

void updateFarm(World& world, BuildingId id, const Elapsed& elapsed)
{
    const Work work = (*world.rules)[world.state.buildings[id].kind].work;
    if (world.state.buildings[id].sickness > 0)
        runSickness(world, id, elapsed.beats(buildingBeat));
    if (work == Work::Farm)
        updateCrop(world, id, elapsed);
    else if (work == Work::Herd)
        updatePasture(world, id, elapsed);
}

FarmWork nextFarmWork(World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const int working = tallyOf(world, id).spotsTaken;
    return (*world.rules)[building.kind].work == Work::Herd ? nextPastureWork(world, building, working)
                                                            : nextCropWork(world, building, working);
}

} // namespace steading
