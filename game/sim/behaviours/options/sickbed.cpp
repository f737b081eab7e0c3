// Lying ill: in an infirmary if one has room, and otherwise at home once that is seen to.
#include "game/sim/behaviours/options/comfort.h"
#include "game/sim/behaviours/options/housekeep.h"
#include "game/sim/jobs/searches.h"

namespace steading {
namespace {

bool seekSickbed(Seeker& seeker)
{
    const World& world = seeker.world;
    const BuildingId infirmary = seeker.findService(Facility::Healing, seeker.reach, [&](BuildingId id) {
        const BuildingTally& tally = tallyOf(world, id);
        return tally.spotsTaken < std::ssize(tally.staff) * seeker.rules[world.state.buildings[id].kind].places;
    });
    if (!infirmary && (seekComfort(seeker) || seekHousekeeping(seeker)))
        return true;
    const BuildingId bed = infirmary ? infirmary : homeOr(seeker, {}, [](BuildingId, const Building&) { return true; });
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
