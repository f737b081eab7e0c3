#include "game/sim/jobs/outcomes.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/crops.h"
#include "game/sim/systems/buildings/fire.h"
#include "game/sim/systems/buildings/pastures.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/sim/systems/people/body.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// A job that has just ended, and the goods that it had claimed.
struct Finished {
    World& world;
    CitizenId id;
    Citizen& citizen;
    Job job;
    std::array<Claim, std::tuple_size_v<decltype(Job::claims)>> claimed{};

    void make(Goods goods) const
    {
        if (goods.amount == 0)
            return;
        accountOf(world, goods.good).made += goods.amount;
        receive(world, id, goods);
    }
    void make(const std::vector<Goods>& all) const
    {
        for (const Goods& goods : all)
            make(goods);
    }
    /// Uses up the claimed goods, telling `each` of them.
    template <class Each>
    void useClaimed(const Each& each) const
    {
        for (const Claim& claim : claimed) {
            if (claim.amount > 0) {
                useStock(world, claim.building, {claim.good, claim.amount});
                each(Goods{claim.good, claim.amount});
            }
        }
    }
};

void pickUp(const Finished& done)
{
    World& world = done.world;
    Feature& feature = world.state.features[done.job.feature];
    const Goods pile{feature.pile.good, feature.pile.amount};
    const int taken = std::min(pile.amount, armful(*world.rules, pile.good));
    if (taken == pile.amount || feature.mark != Mark::None) {
        removeFeature(world, done.job.feature);
        receive(world, done.id, pile);
    } else {
        lighten(feature.pile, taken);
        receive(world, done.id, {pile.good, taken});
    }
}

void takeFeature(const Finished& done)
{
    const Feature* feature = done.world.state.features.find(done.job.feature);
    if (feature && feature->pile.amount > 0)
        pickUp(done);
    else if (feature)
        done.make(harvest(done.world, done.job.feature));
}

void pave(const Finished& done)
{
    const Roadwork* work = done.world.state.roadworks.find(done.job.roadwork);
    if (!work)
        return;
    const Goods cost = work->kind ? (*done.world.rules)[work->kind].cost : Goods{};
    if (cost.good) {
        if (done.citizen.load.good != cost.good || done.citizen.load.amount < cost.amount)
            return;
        lighten(done.citizen.load, cost.amount);
        accountOf(done.world, cost.good).used += cost.amount;
    }
    finishRoadwork(done.world, done.job.roadwork);
}

void craft(const Finished& done)
{
    if (!done.job.recipe)
        return;
    done.useClaimed([](Goods) {});
    done.make((*done.world.rules)[done.job.recipe].outputs);
    Building& site = done.world.state.buildings[done.job.site];
    const int deposit = (*done.world.rules)[site.kind].deposit;
    if (deposit > 0 && std::cmp_equal(++site.batches, deposit)) {
        site.posts = 0;
        announce(done.world, EventKind::Exhausted, done.job.site);
    }
}

void packProvisions(const Finished& done)
{
    World& world = done.world;
    const Building* workplace = world.state.buildings.find(done.citizen.workplace);
    const std::vector<GoodKind>& foods = world.rules->goodsFor(Use::Food);
    if (!workplace || foods.empty() || !done.job.source || done.citizen.provisions.good || world.state.town.foodLow)
        return;
    const GoodKind good =
        std::ranges::max(foods, {}, [&](GoodKind food) { return available(world, done.job.source, food); });
    const int trip = walkingDistance(done.citizen.cell, workplace->door) / 10 + (*world.rules)[workplace->kind].radius;
    const int amount =
        std::min(mealFor(*world.rules, world.rules->body.hungryAt), available(world, done.job.source, good));
    if (trip > world.rules->body.packFoodBeyond && amount > 0) {
        changeStock(world, done.job.source, good, -amount);
        done.citizen.provisions = {good, static_cast<std::uint8_t>(amount)};
    }
}

void finishNeed(const Finished& done)
{
    constexpr std::uint8_t comfortMonths = 8;
    Citizen& citizen = done.citizen;
    const Rules& rules = *done.world.rules;
    switch (done.job.task) {
    case Task::Eat:
        done.useClaimed([&](Goods food) { digest(rules, citizen, food); });
        packProvisions(done);
        break;
    case Task::Warm:
        if (done.job.site && isHeated(done.world, done.world.state.buildings[done.job.site]))
            citizen.chill = 0;
        break;
    case Task::Equip:
        done.useClaimed([&](Goods taken) {
            (rules[taken.good].use == Use::Tool ? citizen.tool : citizen.coat) = {taken.good, 100};
        });
        break;
    case Task::TakeRemedy:
        done.useClaimed([&](Goods) { citizen.memories.remedy = comfortMonths; });
        break;
    case Task::Drink:
        done.useClaimed([&](Goods) { citizen.memories.drink = comfortMonths; });
        break;
    case Task::Worship:
        citizen.memories.worship = comfortMonths;
        break;
    case Task::Study:
        nudge(citizen.schooling, 3);
        break;
    default:
        break;
    }
}

void finishAtSite(const Finished& done)
{
    World& world = done.world;
    const BuildingId site = done.job.site;
    switch (done.job.task) {
    case Task::Build:
    case Task::Demolish:
        addBuildersWork(world, site, done.job.duration);
        break;
    case Task::Douse:
        douse(world, site);
        break;
    case Task::Plant:
        plant(world, done.job.spot, (*world.rules)[world.state.buildings[site].kind].gathers);
        break;
    case Task::Craft:
        craft(done);
        break;
    case Task::Sow:
        sow(world, site);
        break;
    case Task::Tend:
        tend(world, site);
        break;
    case Task::Reap:
        reap(world, site, done.job.spot);
        break;
    case Task::Herd:
        done.make(tendAnimals(world, site));
        break;
    default:
        break;
    }
}

} // namespace

void finishJob(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    Finished done{world, id, citizen, citizen.job};
    for (std::size_t i = 0; i < done.claimed.size(); ++i)
        if (const Claim* claim = world.state.claims.find(done.job.claims[i]); claim && claim->kind == ClaimKind::Goods)
            done.claimed[i] = *claim;
    endJob(world, id);

    const Task task = done.job.task;
    if (task == Task::Clear || task == Task::Gather) {
        takeFeature(done);
    } else if (task == Task::Pave) {
        pave(done);
    } else if (task == Task::Hunt) {
        if (world.state.herds.contains(done.job.herd) && tryCatch(world, done.job.herd))
            done.make((*world.rules)[world.state.herds[done.job.herd].kind].carcass);
    } else if (task >= Task::Eat) {
        finishNeed(done);
    } else if (done.job.site) {
        finishAtSite(done);
    }
}

} // namespace steading
