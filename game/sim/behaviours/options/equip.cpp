// Fetching a tool or a coat.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/world/citizen_queries.h"

namespace steading {
namespace {

bool seekEquipment(Seeker& seeker)
{
    const Citizen& citizen = seeker.citizen;
    if (!ofWorkingAge(citizen) && citizen.stage != LifeStage::Pupil)
        return false;
    const auto seek = [&](Use use) { return seekOneOf(seeker, seeker.rules.goodsFor(use), seeker.rules.task.equip); };
    return (!citizen.tool.good && ofWorkingAge(citizen) && seek(Use::Tool)) || (!citizen.coat.good && seek(Use::Coat));
}

void finishEquipping(const FinishedJob& done)
{
    done.useClaimed([&](Goods taken) {
        ((*done.world.rules)[taken.good].use == Use::Tool ? done.citizen.tool : done.citizen.coat) = {taken.good, 100};
    });
}

} // namespace

void registerEquip(Registry& registry)
{
    registry.searches.add("equip", seekEquipment);
    registry.finishes.add("equip", finishEquipping);
}

} // namespace steading
