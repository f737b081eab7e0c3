// A need that is met at a building of its service. If it names goods, one is used up from that building's stock.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/world/people/wellbeing.h"

namespace steading {
namespace {

/// With no good, any open building of the service will do.
bool visitFor(Seeker& seeker, const NeedRule& need, GoodKind good)
{
    const BuildingId building = seeker.findService(
        need.service, need.reach, [&](BuildingId id) { return !good || available(seeker.world, id, good) > 0; });
    if (!building)
        return false;
    beginMeeting(seeker, need, building);
    if (good)
        seeker.claimGoods(building, {good, 1});
    return true;
}

bool seekVisit(Seeker& seeker, const NeedRule& need)
{
    if (!need.usesGoods)
        return visitFor(seeker, need, {});
    return std::ranges::any_of(need.goods, [&](GoodKind good) { return visitFor(seeker, need, good); });
}

} // namespace

void registerVisit(Registry& registry)
{
    registry.needs.add(
        "visit",
        {.state = rememberedState, .seek = seekVisit, .meet = rememberNeed, .remembered = true, .needsService = true});
}

} // namespace steading
