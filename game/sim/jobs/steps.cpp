#include "game/sim/jobs/steps.h"

#include "game/base/system/prefetch.h"
#include "game/profile/zone.h"
#include "game/sim/counters.h"
#include "game/sim/jobs/choose.h"
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/job.h"
#include "game/sim/jobs/walking.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/people.h"

namespace steading {
namespace {

enum class StepProgress { Done, UnderWay, Failed };

/// After a failure, so that one that repeats does not search on every tick.
constexpr Ticks coolOff = 3 * ticksPerSecond;

void standUntil(World& world, CitizenId id, Ticks length)
{
    Citizen& citizen = world.state.citizens[id];
    citizen.cameBy = noStep;
    citizen.stepBegan = world.state.tick;
    wakeAt(world, id, world.state.tick + std::max<Ticks>(length, 1));
}

StepProgress goTo(World& world, CitizenId id, Cell goal, int nearEnough = 0)
{
    if (isNear(world.state.citizens[id].cell, goal, nearEnough)) {
        world.state.routes[id.index()] = {};
        return StepProgress::Done;
    }
    return walkTowards(world, id, goal, nearEnough) ? StepProgress::UnderWay : StepProgress::Failed;
}

/// A job that needs no such building, like paving with earth, skips the step.
StepProgress goToDoor(World& world, CitizenId id, BuildingId building)
{
    return building ? goTo(world, id, world.state.buildings[building].door) : StepProgress::Done;
}

StepProgress goToSpot(World& world, CitizenId id, const Job& job)
{
    constexpr int bowshot = 3;
    const Herd* herd = world.state.herds.find(job.target.as<Herd>());
    return goTo(world, id, job.spot, herd && herd->cell == job.spot ? bowshot : job.target.as<Feature>() ? 1 : 0);
}

StepProgress take(World& world, CitizenId id, Job& job)
{
    for (ClaimId& held : job.claims) {
        if (!held || world.state.claims[held].kind != ClaimKind::Goods)
            continue;
        const Claim claim = world.state.claims[held];
        releaseClaim(world, held);
        changeStock(world, claim.building(), claim.good, -claim.amount);
        receive(world, id, {claim.good, claim.amount});
    }
    listJob(world, id, false);
    job.source = {};
    listJob(world, id, true);
    return StepProgress::Done;
}

StepProgress put(World& world, Citizen& citizen)
{
    for (ClaimId& held : citizen.job.claims) {
        if (!held || world.state.claims[held].kind != ClaimKind::Room)
            continue;
        const Claim claim = world.state.claims[held];
        const int amount = claim.good == citizen.load.good ? std::min<int>(claim.amount, citizen.load.amount) : 0;
        releaseClaim(world, held);
        changeStock(world, claim.building(), claim.good, amount);
        lighten(citizen.load, amount);
    }
    return StepProgress::Done;
}

void wearTool(World& world, Citizen& citizen, Ticks worked)
{
    if (!citizen.tool.good)
        return;
    const Ticks life = (*world.rules)[citizen.tool.good].lasts * ticksPerMonth;
    addSaturating(citizen.tool.condition,
                  -roundByChance(world.state.random.jobs, worked * 100, std::max<Ticks>(life, 1)));
    if (citizen.tool.condition == 0)
        citizen.tool = {};
}

StepProgress spendTime(World& world, CitizenId id, TaskVerb verb)
{
    Citizen& citizen = world.state.citizens[id];
    if (std::exchange(citizen.job.begun, true)) {
        if (verb == TaskVerb::Work)
            wearTool(world, citizen, world.state.tick - citizen.stepBegan);
        return StepProgress::Done;
    }
    standUntil(world, id, citizen.job.duration * 100 / (verb == TaskVerb::Work ? paceOf(world, citizen) : 100));
    return StepProgress::UnderWay;
}

StepProgress runStep(World& world, CitizenId id, TaskVerb verb)
{
    Citizen& citizen = world.state.citizens[id];
    switch (verb) {
    case TaskVerb::GoToSource:
        return goToDoor(world, id, citizen.job.source);
    case TaskVerb::GoToSite:
        return goToDoor(world, id, citizen.job.site());
    case TaskVerb::GoToSpot:
        return goToSpot(world, id, citizen.job);
    case TaskVerb::Take:
        return take(world, id, citizen.job);
    case TaskVerb::Put:
        return put(world, citizen);
    case TaskVerb::Work:
    case TaskVerb::Stay:
        return spendTime(world, id, verb);
    case TaskVerb::Finish:
        finishJob(world, id);
        return StepProgress::Done;
    }
    return StepProgress::Failed;
}

/// Runs the job's steps until one takes time, or the job is over.
StepProgress followPlan(World& world, CitizenId id)
{
    Job& job = world.state.citizens[id].job;
    const BuildingId site = job.site();
    StepProgress progress = StepProgress::Done;
    while (const std::optional<TaskVerb> verb = verbOf(*world.rules, world.state.citizens[id])) {
        progress = runStep(world, id, *verb);
        if (progress != StepProgress::Done)
            break;
        ++job.step;
        job.begun = false;
    }
    if (progress == StepProgress::UnderWay)
        return progress;
    endJob(world, id);
    if (const Building* building = world.state.buildings.find(site); building && !building->inUse())
        advanceSite(world, site);
    return progress;
}

void wake(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    STEADING_ENTITY_ZONE("citizens",
                         citizen.job.task ? std::string_view((*world.rules)[citizen.job.task].key) : "choose_job",
                         id.index(), id.generation());
    if (isWalking(citizen) && walkOn(world, id))
        return;
    StepProgress progress = followPlan(world, id);
    if (progress == StepProgress::Done) {
        chooseJob(world, id);
        progress = followPlan(world, id);
    }
    if (progress == StepProgress::Failed)
        citizen.idle = Reason::NoRoute;
    if (progress != StepProgress::UnderWay)
        standUntil(world, id, citizen.idle == Reason::None ? ticksPerSecond / 4 : coolOff);
}

/// In a large town, waking someone is mostly waiting for memory. So the rows of those who wake a little later are asked
/// for now, and once those have come, what the rows point to.
void prefetchAhead(const World& world, std::span<const Alarm> coming)
{
    constexpr std::size_t rowsAhead = 12;
    constexpr std::size_t landAhead = 5;
    if (coming.size() <= rowsAhead)
        return;
    const State& state = world.state;
    const std::uint32_t later = coming[rowsAhead].citizen.index();
    prefetch(state.citizens.generations[later]);
    prefetch(state.citizens.rows[later]);
    prefetch(state.routes[later]);

    const std::uint32_t sooner = coming[landAhead].citizen.index();
    const Citizen& citizen = state.citizens.rows[sooner];
    prefetchWalk(world, citizen, state.routes[sooner]);
    if (state.routes[sooner].done())
        for (const BuildingId id : {citizen.job.source, citizen.job.site()})
            if (id)
                prefetch(state.buildings.rows[id.index()]);
}

} // namespace

void wakeCitizens(World& world)
{
    const std::span<const Alarm> due = world.derived.alarms.takeDue(world.state.tick);
    int woken = 0;
    for (std::size_t at = 0; at < due.size(); ++at) {
        prefetchAhead(world, due.subspan(at));
        const Alarm alarm = due[at];
        if (const Citizen* citizen = world.state.citizens.find(alarm.citizen);
            citizen && citizen->wakes == alarm.tick) {
            wake(world, alarm.citizen);
            ++woken;
        }
    }
    STEADING_COUNT("citizens woken", woken);
}

} // namespace steading
