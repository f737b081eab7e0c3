// Work that is done by being there: keeping a service open, or a market stocked for others.
#include "game/sim/jobs/searches.h"

namespace steading {
namespace {

bool seekAttending(Seeker& seeker, const Building& workplace)
{
    return beginStint(seeker, workplace, taskOf(seeker.rules, workplace), workplace.door);
}

} // namespace

void registerAttend(Registry& registry)
{
    registry.work.add("serve", {.find = seekAttending});
    registry.work.add("stock", {.worksOn = WorksOn::Supplies, .find = seekAttending});
}

} // namespace steading
