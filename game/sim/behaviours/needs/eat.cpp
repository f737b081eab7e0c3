// Eating: a meal at home, in a store or a shelter, or from a pile.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/systems/people/body.h"
#include "game/world/people/wellbeing.h"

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

BuildingId findLarder(const Seeker& seeker, WalkLimits limits)
{
    const World& world = seeker.world;
    const auto servesFood = [&](BuildingId id) {
        return hasRole(world, id, BuildingRole::Larder) &&
               (hasRole(world, id, BuildingRole::Store) || seeker.isOpen(id));
    };
    return seeker.search(
        {BuildingRole::Store, seeker.citizen.cell, limits},
        [&](const auto& visit) { visit(buildingsIn(world, BuildingRole::Larder)); }, servesFood);
}

bool seekFood(Seeker& seeker, const NeedRule& need)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const BuildingId home = seeker.citizen.home;
    BuildingId larder = homeOr(seeker, home && tallyOf(world, home).food > 0,
                               [&](WalkLimits limits) { return findLarder(seeker, limits); });
    // No house or workshop keeps its food while a neighbour has none.
    const WalkLimits anywhere{.reach = anyDistance(seeker), .spacing = Spacing::Dense};
    if (!larder)
        larder = seeker.nearest(BuildingRole::Pantry, here, anywhere, everyOne);
    if (larder)
        return eatAt(seeker, need, larder);

    const FeatureId pile = WalkSearch(world, here, anywhere).among<Feature>([&](const auto& visit) {
        for (const GoodKind good : world.derived.piles.posted())
            if (seeker.rules[good].use == Use::Food)
                visit(world.derived.piles[good], everyOne);
    });
    if (pile && !seeker.citizen.load.good)
        return seeker.workOn(pile, seeker.rules.task.clear);
    return seeker.leftWanting(Reason::NoFood);
}

void packProvisions(const FinishedJob& done)
{
    World& world = done.world;
    const Building* workplace = world.state.buildings.find(done.citizen.workplace);
    if (!workplace || !done.job.source || done.citizen.provisions.good || world.state.town.foodLow)
        return;
    const int near = (world.rules->body.packFoodBeyond - (*world.rules)[workplace->kind].radius) * 10;
    if (walkBetween(world, done.citizen.cell, workplace->door, near))
        return;
    Goods most;
    for (const auto& [good, held] : stockOf(world, done.job.source))
        if ((*world.rules)[good].use == Use::Food && available(world, done.job.source, good) > most.amount)
            most = {good, available(world, done.job.source, good)};
    if (const int amount = std::min(mealFor(*world.rules, world.rules->body.hungryAt), most.amount); amount > 0) {
        changeStock(world, done.job.source, most.good, -amount);
        done.citizen.provisions = {most.good, static_cast<std::uint16_t>(amount)};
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
