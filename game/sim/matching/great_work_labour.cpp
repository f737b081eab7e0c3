#include "game/sim/matching/great_work_labour.h"

#include "game/sim/jobs/searches.h"
#include "game/sim/matching/deliveries.h"
#include "game/sim/systems/buildings/construction.h"

namespace steading {
namespace {

/// Longer than a builder's, since whoever is called away after it is replaced by someone from across the town.
constexpr std::uint16_t stint = 60 * ticksPerSecond;

bool seekLaying(Seeker& seeker)
{
    const World& world = seeker.world;
    const auto hasRoom = [&](BuildingId id) {
        return tallyOf(world, id).spotsTaken < buildersWanted(seeker.rules, world.state.buildings[id]);
    };
    for (const BuildingRole role : {BuildingRole::UrgentSiteToBuild, BuildingRole::GreatWorkToBuild}) {
        if (buildingsIn(world, role).empty())
            continue;
        const BuildingId site = nearestOnFoot(
            world, buildingsIn(world, role), seeker.citizen.cell, seeker.limits(seeker.reach), [&](BuildingId id) {
                const Building& building = world.state.buildings[id];
                return seeker.rules[building.kind].hasStages() && !building.condemned && hasRoom(id);
            });
        if (!site)
            continue;
        Job& job = seeker.begin(seeker.rules.task.build);
        job.spot = besideBuilding(seeker, world.state.buildings[site]);
        job.duration = stint;
        seeker.claimSpot(site);
        return true;
    }
    return false;
}

} // namespace

bool seekGreatWork(Seeker& seeker)
{
    return seekDelivery(seeker, Demand::GreatWorks) || seekLaying(seeker);
}

} // namespace steading
