// Getting warm at the nearest heated hearth.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/world/people/wellbeing.h"

namespace steading {
namespace {

NeedState chillState(const World& world, CitizenId id, const NeedRule& /*need*/)
{
    const int chill = world.state.citizens[id].chill;
    return {
        .satisfaction = 100 - chill, .wanted = chill >= world.rules->body.chilledAt, .suffering = chill > harmfulNeed};
}

bool seekWarmth(Seeker& seeker, const NeedRule& need)
{
    const BuildingId home = seeker.citizen.home;
    const BuildingId hearth =
        homeOr(seeker, home && hasRole(seeker.world, home, BuildingRole::Heated), [&](WalkLimits limits) {
            limits.spacing = Spacing::Dense;
            return seeker.nearest(BuildingRole::Heated, seeker.citizen.cell, limits, everyOne);
        });
    if (!hearth)
        return seeker.leftWanting(Reason::NoWarmth);
    beginMeeting(seeker, need, hearth);
    return true;
}

void finishWarming(const FinishedJob& done)
{
    const Building* hearth = done.world.state.buildings.find(done.job.site());
    if (hearth && isHeated(done.world, *hearth))
        done.citizen.chill = 0;
}

} // namespace

void registerWarm(Registry& registry)
{
    registry.needs.add("warm", {.state = chillState, .seek = seekWarmth, .meet = finishWarming});
}

} // namespace steading
