#include "game/sim/behaviours/options/mend.h"

#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/matching/sources.h"
#include "game/sim/systems/hardships/ageing.h"
#include "game/world/figures/flows.h"
#include "game/world/hardships/wear.h"

namespace steading {
namespace {

Request mendingRequest(const World& world, BuildingId id)
{
    return {{}, world.state.buildings[id].door, mendingDue(world, id), Importance::Usual};
}

bool isBeingMended(const World& world, BuildingId id)
{
    return std::ranges::any_of(jobsAt(world, id), [&](CitizenId visitor) {
        const Job& job = world.state.citizens[visitor].job;
        return job.task == world.rules->upkeep.task && job.site() == id;
    });
}

Ticks lengthOfVisit(const Rules& rules, const Building& building)
{
    const Ticks work = rules[building.kind].buildWork * rules.upkeep.perVisit * rules.upkeep.work / 10'000;
    return std::clamp<Ticks>(work, 5 * ticksPerSecond, 120 * ticksPerSecond);
}

/// False if none of those that need this good can be reached, or the good is held for something more urgent.
bool seekMendingWith(Seeker& seeker, GoodKind good)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    if (!mayBeOffered(world, good, Importance::Usual, Area::around(here, 2 * seeker.reach)))
        return false;
    const auto canBeMended = [&](BuildingId id) {
        const Request request = mendingRequest(world, id);
        return world.derived.stored[good] >= request.goods.amount && !isBeingMended(world, id) &&
               hasSource(seeker, request, request.goods.amount);
    };
    const BuildingId worn =
        nearestOnFoot(world, boardOf(world, Board::ForMending)[good], here, seeker.limits(seeker.reach), canBeMended);
    if (!worn)
        return false;
    const Request request = mendingRequest(world, worn);
    const Source source = findSource(seeker, request, request.goods.amount);
    if (!source.building || source.ration.amount < request.goods.amount)
        return false;
    const Building& building = world.state.buildings[worn];
    Job& job = seeker.begin(seeker.rules.upkeep.task);
    job.target = JobTarget::of(worn);
    job.spot = besideBuilding(seeker, building);
    job.duration = static_cast<std::uint16_t>(lengthOfVisit(seeker.rules, building));
    job.source = source.building;
    seeker.claimGoods(job.source, request.goods);
    return true;
}

void finishMending(const FinishedJob& done)
{
    const Goods material = done.job.site() ? mendingDue(done.world, done.job.site()) : Goods{};
    Load& load = done.citizen.load;
    if (!material.good || load.good != material.good || load.amount < material.amount)
        return;
    lighten(load, material.amount);
    accountOf(done.world, material.good).used += material.amount;
    noteUsed(done.world, FlowType::Built, material);
    mend(done.world, done.job.site());
}

} // namespace

bool seekMending(Seeker& seeker)
{
    // Beginning a job changes no board of mending, and ends the loop.
    return std::ranges::any_of(boardOf(seeker.world, Board::ForMending).posted(),
                               [&](GoodKind good) { return seekMendingWith(seeker, good); });
}

void registerMend(Registry& registry)
{
    registry.finishes.add("mend", finishMending);
}

} // namespace steading
