// Lying ill: in an infirmary if one has room, and otherwise at home once that is seen to.
#include "game/sim/behaviours/options/comfort.h"
#include "game/sim/behaviours/options/housekeep.h"
#include "game/sim/jobs/searches.h"

namespace steading {
namespace {

bool seekSickbed(Seeker& seeker)
{
    const World& world = seeker.world;
    const BuildingId infirmary =
        seeker.findFacility(Facility::Healing, seeker.citizen.cell, seeker.limits(seeker.reach), [&](BuildingId id) {
            const BuildingTally& tally = tallyOf(world, id);
            return tally.spotsTaken < std::ssize(tally.staff) * seeker.rules[world.state.buildings[id].kind].places;
        });
    if (!infirmary && (seekComfort(seeker) || seekHousekeeping(seeker)))
        return true;
    const Building* home = world.state.buildings.find(seeker.citizen.home);
    const BuildingId bed = infirmary || !home || !seeker.canWalkTo(home->door) ? infirmary : seeker.citizen.home;
    if (!bed)
        return false;
    seeker.begin(seeker.rules.task.recover);
    seeker.claimSpot(bed);
    return true;
}

} // namespace

void registerSickbed(Registry& registry)
{
    registry.searches.add("sickbed", seekSickbed);
}

} // namespace steading
