// Carrying water to a burning building.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/systems/buildings/fire.h"

namespace steading {
namespace {

bool seekFire(Seeker& seeker)
{
    constexpr int mostFighters = 14;
    constexpr WalkLimits inTime{.reach = fireAlarmReach, .longest = 2 * fireAlarmReach * 10};
    const World& world = seeker.world;
    const BuildingId fire =
        seeker.nearest(BuildingRole::Burning, seeker.citizen.cell, inTime,
                       [&](BuildingId id, const Building&) { return tallyOf(world, id).spotsTaken < mostFighters; });
    if (!fire)
        return false;
    const Building& building = world.state.buildings[fire];
    const BuildingId well = seeker.findFacility(Facility::Water, building.door, {fireAlarmReach}, everyOne);
    const bool onShore = standsByWater(world, building);
    if (!well && !onShore)
        return false;
    Job& job = seeker.begin(seeker.rules.task.douse);
    job.source = onShore ? BuildingId{} : well;
    job.spot = besideBuilding(seeker, building);
    seeker.claimSpot(fire);
    return true;
}

void finishDousing(const FinishedJob& done)
{
    if (done.job.site())
        douse(done.world, done.job.site());
}

} // namespace

void registerFightFire(Registry& registry)
{
    registry.searches.add("fight_fire", seekFire);
    registry.finishes.add("douse", finishDousing);
}

} // namespace steading
