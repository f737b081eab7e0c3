// The work of fields, orchards and pastures. Their year is in game/sim/systems/buildings.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/systems/buildings/farms/crops.h"
#include "game/sim/systems/buildings/farms/pastures.h"

namespace steading {
namespace {

bool beginFarmWork(Seeker& seeker, const Building& workplace, const FarmWork& work)
{
    const BuildingId id = seeker.citizen.workplace;
    if (!work.task)
        return seekPile(seeker, workplace.area.centre(), workplace.area.width()) ||
               seeker.stuck(work.reason, work.good);
    if (!seeker.canWalkTo(work.cell))
        return seeker.stuck(Reason::NoRoute);
    beginStint(seeker, workplace, work.task, work.cell);
    seeker.claimSpot(id);
    return true;
}

int alreadyWorking(const Seeker& seeker)
{
    return tallyOf(seeker.world, seeker.citizen.workplace).spotsTaken;
}

bool seekCropWork(Seeker& seeker, const Building& farm)
{
    return beginFarmWork(seeker, farm, nextCropWork(seeker.world, farm, alreadyWorking(seeker)));
}

bool seekPastureWork(Seeker& seeker, const Building& pasture)
{
    return beginFarmWork(seeker, pasture, nextPastureWork(seeker.world, pasture, alreadyWorking(seeker)));
}

bool isAtFarm(const FinishedJob& done)
{
    return done.world.state.buildingParts.farm.find(done.job.site()) != nullptr;
}

void finishSowing(const FinishedJob& done)
{
    if (isAtFarm(done))
        sow(done.world, done.job.site());
}

void finishTending(const FinishedJob& done)
{
    if (isAtFarm(done))
        tend(done.world, done.job.site());
}

void finishReaping(const FinishedJob& done)
{
    if (isAtFarm(done))
        reap(done.world, done.job.site(), done.job.spot);
}

void finishHerding(const FinishedJob& done)
{
    if (isAtFarm(done))
        done.make(tendAnimals(done.world, done.job.site()));
}

} // namespace

void registerFarm(Registry& registry)
{
    registry.work.add("farm", {.worksOn = WorksOn::Crops, .find = seekCropWork, .turn = updateCrop});
    registry.work.add("herd", {.worksOn = WorksOn::Livestock, .find = seekPastureWork, .turn = updatePasture});
    registry.finishes.add("sow", finishSowing);
    registry.finishes.add("tend", finishTending);
    registry.finishes.add("reap", finishReaping);
    registry.finishes.add("herd", finishHerding);
}

} // namespace steading
