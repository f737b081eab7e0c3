// Putting away what is in the hands.
#include "game/sim/jobs/seeker.h"
#include "game/sim/matching/cartage.h"
#include "game/sim/matching/destinations.h"
#include "game/world/edit/goods.h"

namespace steading {
namespace {

bool seekStowing(Seeker& seeker)
{
    const Load load = seeker.citizen.load;
    if (!load.good)
        return false;
    if (load.amount > mostCarried(seeker.rules, seeker.citizen, load.good) && seekUnloading(seeker))
        return true;
    const Room room = findRoom(seeker, {load.good, load.amount});
    if (!room.building && seekUnloading(seeker))
        return true;
    if (!room.building) {
        seeker.citizen.load = {};
        dropGoods(seeker.world, seeker.citizen.cell, {load.good, load.amount});
        return seeker.stuck(Reason::NoStorage, load.good);
    }
    seeker.begin(seeker.rules.task.stow);
    seeker.claimRoom(room.building, {load.good, std::min<int>(load.amount, room.amount)});
    return true;
}

} // namespace

void registerStow(Registry& registry)
{
    registry.searches.add("stow", seekStowing);
}

} // namespace steading
