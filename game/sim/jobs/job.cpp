#include "game/sim/jobs/job.h"

#include "game/profile/zone.h"
#include "game/sim/jobs/walking.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// What has been done of a long batch stays in the workshop, and spares whoever begins the next.
void leaveHalfMade(World& world, const Citizen& citizen)
{
    const Job& job = citizen.job;
    std::uint32_t* halfMade = job.recipe ? world.state.buildingParts.halfMade.find(job.site()) : nullptr;
    if (!halfMade)
        return;
    Ticks left = job.duration;
    if (job.begun && verbOf(*world.rules, citizen) == TaskVerb::Work)
        left = left * std::max<Ticks>(citizen.wakes - world.state.tick, 0) /
               std::max<Ticks>(citizen.wakes - citizen.stepBegan, 1);
    *halfMade += static_cast<std::uint32_t>(std::max<Ticks>((*world.rules)[job.recipe].work - left, 0));
}

} // namespace

Job& beginJob(World& world, CitizenId id, TaskKind task)
{
    STEADING_COUNT("jobs matched", 1);
    Citizen& citizen = world.state.citizens[id];
    assert(!citizen.job.task);
    const TaskRule& rule = (*world.rules)[task];
    citizen.job = {
        .spot = citizen.cell, .duration = static_cast<std::uint16_t>(rule.duration), .task = task, .pose = rule.pose};
    citizen.idle = Reason::None;
    citizen.idleGood = {};
    return citizen.job;
}

void endJob(World& world, CitizenId id)
{
    listJob(world, id, false);
    Job& job = world.state.citizens[id].job;
    for (ClaimId& claim : job.claims)
        releaseClaim(world, claim);
    job = {};
    world.state.routes[id.index()] = {};
}

void interrupt(World& world, CitizenId id)
{
    leaveHalfMade(world, world.state.citizens[id]);
    endJob(world, id);
    if (isWalking(world.state.citizens[id]))
        stopAfterThisStep(world, id);
    else
        wakeAt(world, id, world.state.tick + 1);
}

void interruptHolder(World& world, ClaimId claim)
{
    if (claim)
        interrupt(world, world.state.claims[claim].citizen);
}

std::vector<CitizenId> jobsAt(const World& world, BuildingId id)
{
    const BuildingTally& tally = tallyOf(world, id);
    std::vector<CitizenId> found;
    for (const std::vector<CitizenId>* list : {&tally.visitors, &tally.residents, &tally.staff, &tally.pupils})
        for (const CitizenId citizen : *list)
            if (const Job& job = world.state.citizens[citizen].job; job.source == id || job.site() == id)
                setListed(found, citizen, true);
    return found;
}

void interruptJobsAt(World& world, BuildingId id)
{
    for (const CitizenId citizen : jobsAt(world, id))
        interrupt(world, citizen);
}

int armful(const Rules& rules, GoodKind good)
{
    return rules.body.carryWeight / rules[good].weight;
}

int cartload(const Rules& rules, TaskKind task, GoodKind good)
{
    return rules[task].cart.load / rules[good].weight;
}

int mostCarried(const Rules& rules, const Citizen& citizen, GoodKind good)
{
    if (citizen.job.task && rules[citizen.job.task].cart.load > 0)
        return cartload(rules, citizen.job.task, good);
    const int percent = citizen.profession ? rules[citizen.profession].carries : 100;
    return std::min(rules.body.carryWeight * percent / 100 / rules[good].weight, largestLoad);
}

void receive(World& world, CitizenId id, Goods goods)
{
    Citizen& citizen = world.state.citizens[id];
    if (goods.amount > 0 && (!citizen.load.good || citizen.load.good == goods.good)) {
        const int taken =
            std::clamp(mostCarried(*world.rules, citizen, goods.good) - citizen.load.amount, 0, goods.amount);
        citizen.load = {goods.good, static_cast<std::uint16_t>(citizen.load.amount + taken)};
        goods.amount -= taken;
    }
    dropGoods(world, citizen.cell, goods);
}

void lighten(Load& load, int amount)
{
    load.amount = static_cast<std::uint16_t>(load.amount - amount);
    if (load.amount == 0)
        load.good = {};
}

} // namespace steading
