// Building vessels at a yard. Its people load and unload them before all else: see game/sim/matching/supplies.h.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/systems/region/voyages.h"
#include "game/world/region/convoys.h"

namespace steading {
namespace {

bool seekVesselWork(Seeker& seeker, const Building& yard)
{
    const VesselKind kind = seeker.rules[yard.kind].vessel;
    if (!kind)
        return seeker.stuck(Reason::NoWork);
    const VesselRule& vessel = seeker.rules[kind];
    const Convoy* convoy = convoyOf(seeker.world, seeker.citizen.workplace);
    if (needsMaterials(vessel, convoy)) {
        for (const Goods& goods : vessel.cost)
            if (available(seeker.world, seeker.citizen.workplace, goods.good) < goods.amount)
                return seeker.stuck(Reason::NoMaterials, goods.good);
    } else if (convoy->workDone == 0 || convoy->workDone >= vessel.work) {
        return seeker.stuck(Reason::None);
    }
    return beginStint(seeker, yard, taskOf(seeker.rules, yard), yard.door);
}

void finishVesselWork(const FinishedJob& done)
{
    const Building* yard = done.world.state.buildings.find(done.job.site());
    if (yard && yard->inUse() && (*done.world.rules)[yard->kind].vessel)
        addWorkOnVessel(done.world, done.job.site(), done.job.duration);
}

} // namespace

void registerYard(Registry& registry)
{
    registry.work.add("yard", {.worksOn = WorksOn::Supplies, .find = seekVesselWork});
    registry.finishes.add("build_vessel", finishVesselWork);
}

} // namespace steading
