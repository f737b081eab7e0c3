// Eating: a meal at home, in a store or a shelter, or from a pile.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/systems/people/body.h"
#include "game/world/wellbeing.h"

namespace steading {
namespace {

NeedState hungerState(const World& world, CitizenId id, const NeedRule& /*need*/)
{
    const int hunger = world.state.citizens[id].hunger;
    return {.satisfaction = 100 - hunger,
            .wanted = hunger >= world.rules->body.hungryAt,
            .suffering = hunger > harmfulNeed};
}

/// Of the food at hand, what has been missing from the diet longest, and of that what spoils soonest.
GoodKind bestFood(const Seeker& seeker, BuildingId larder)
{
    GoodKind best;
    const auto rank = [&](GoodKind good) {
        const GoodRule& rule = seeker.rules[good];
        return std::pair(seeker.citizen.memories.diet[indexOf(rule.group)], -rule.spoilage);
    };
    for (const auto& [good, amount] : stockOf(seeker.world, larder))
        if (seeker.rules[good].use == Use::Food && (!best || rank(good) < rank(best)) &&
            available(seeker.world, larder, good) > 0)
            best = good;
    return best;
}

bool eatAt(Seeker& seeker, const NeedRule& need, BuildingId larder)
{
    constexpr int mostDishes = 3;
    const Building& building = seeker.world.state.buildings[larder];
    Job& job = beginMeeting(seeker, need, larder);
    job.pose = seeker.rules[building.kind].solid ? job.pose : Pose::Stand;
    int wanted = mealFor(seeker.rules, seeker.citizen.hunger);
    for (int dish = 0; dish < mostDishes && wanted > 0; ++dish) {
        const GoodKind good = bestFood(seeker, larder);
        if (!good)
            break;
        const int amount = std::min(wanted, available(seeker.world, larder, good));
        seeker.claimGoods(larder, {good, amount});
        wanted -= amount;
    }
    return true;
}

bool seekFood(Seeker& seeker, const NeedRule& need)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const auto hasFood = [&](BuildingId id, const Building&) { return tallyOf(world, id).food > 0; };
    BuildingId larder = seeker.nearest(BuildingRole::Store, here, anyDistance(seeker), hasFood);
    const int toStore = larder ? walkingDistance(here, world.state.buildings[larder].door) / 10 : anyDistance(seeker);
    const BuildingId shelter =
        seeker.findService(Facility::Meals, toStore, [&](BuildingId id) { return tallyOf(world, id).food > 0; });
    larder = homeOr(seeker, shelter ? shelter : larder, hasFood);
    // No house keeps its food while a neighbour has none.
    if (!larder)
        larder = seeker.nearest(BuildingRole::Home, here, anyDistance(seeker), hasFood);
    if (larder)
        return eatAt(seeker, need, larder);

    const FeatureId pile = world.derived.piles.nearest(here, anyDistance(seeker), [&](FeatureId id) {
        const Feature& feature = world.state.features[id];
        return seeker.rules[feature.pile.good].use == Use::Food && seeker.canWalkTo(feature.cell);
    });
    if (pile && !seeker.citizen.load.good)
        return seeker.workOn(pile, seeker.rules.task.clear);
    return seeker.leftWanting(Reason::NoFood);
}

void packProvisions(const FinishedJob& done)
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
        done.citizen.provisions = {good, static_cast<std::uint16_t>(amount)};
    }
}

void finishMeal(const FinishedJob& done)
{
    done.useClaimed([&](Goods food) { digest(*done.world.rules, done.citizen, food); });
    packProvisions(done);
}

} // namespace

void registerEat(Registry& registry)
{
    registry.needs.add("eat", {.state = hungerState, .seek = seekFood, .meet = finishMeal, .needsGoods = true});
}

} // namespace steading
