// A need that is met by using up one of its goods from any store.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/world/people/wellbeing.h"

namespace steading {
namespace {

bool seekNeededGood(Seeker& seeker, const NeedRule& need)
{
    if (!seekOneOf(seeker, need.goods, need.task))
        return false;
    seeker.citizen.job.need = seeker.rules.needs.kindOf(need);
    return true;
}

} // namespace

void registerFetch(Registry& registry)
{
    registry.needs.add("fetch", {.state = rememberedState,
                                 .seek = seekNeededGood,
                                 .meet = rememberNeed,
                                 .remembered = true,
                                 .needsGoods = true});
}

} // namespace steading
