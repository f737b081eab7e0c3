#include "game/sim/jobs/choose.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/people/body.h"

namespace steading {
namespace {

/// Of the food at hand, what has been missing from the diet longest, and of that what spoils soonest.
GoodKind bestFood(const Seeker& seeker, BuildingId larder)
{
    GoodKind best;
    const auto rank = [&](GoodKind good) {
        const GoodRule& rule = seeker.rules[good];
        return std::pair(seeker.citizen.memories.diet[indexOf(rule.group)], -rule.spoilage);
    };
    for (const GoodKind good : seeker.rules.goodsFor(Use::Food))
        if (available(seeker.world, larder, good) > 0 && (!best || rank(good) < rank(best)))
            best = good;
    return best;
}

bool eatAt(Seeker& seeker, BuildingId larder)
{
    const Building& building = seeker.world.state.buildings[larder];
    Job& job = seeker.begin(Task::Eat);
    job.source = larder;
    job.pose = seeker.rules[building.kind].solid ? job.pose : Pose::Stand;
    int wanted = mealFor(seeker.rules, seeker.citizen.hunger);
    for (std::size_t dish = 0; dish < job.claims.size() && wanted > 0; ++dish) {
        const GoodKind good = bestFood(seeker, larder);
        if (!good)
            break;
        const int amount = std::min(wanted, available(seeker.world, larder, good));
        seeker.claimGoods(larder, {good, amount});
        wanted -= amount;
    }
    return true;
}

/// A need is met wherever that can be, however far.
int anyDistance(const Seeker& seeker)
{
    return 2 * seeker.rules.body.longestWalk;
}

/// Home, unless it is much further than `other`.
template <class Suits>
BuildingId homeOr(const Seeker& seeker, BuildingId other, const Suits& suits)
{
    constexpr int worthTheWalk = 250;
    const auto& buildings = seeker.world.state.buildings;
    const BuildingId home = seeker.citizen.home;
    if (!home || !suits(home, buildings[home]) || !seeker.canWalkTo(buildings[home].door))
        return other;
    const auto distance = [&](BuildingId id) { return walkingDistance(seeker.citizen.cell, buildings[id].door); };
    return !other || distance(home) <= distance(other) + worthTheWalk ? home : other;
}

} // namespace

bool seekFood(Seeker& seeker)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const auto hasFood = [&](BuildingId id, const Building&) { return tallyOf(world, id).food > 0; };
    BuildingId larder = seeker.nearest(Role::Store, here, anyDistance(seeker), hasFood);
    const int toStore = larder ? walkingDistance(here, world.state.buildings[larder].door) / 10 : anyDistance(seeker);
    const BuildingId shelter =
        seeker.findService(Service::Shelter, toStore, [&](BuildingId id) { return tallyOf(world, id).food > 0; });
    larder = homeOr(seeker, shelter ? shelter : larder, hasFood);
    // No house keeps its food while a neighbour has none.
    if (!larder)
        larder = seeker.nearest(Role::Home, here, anyDistance(seeker), hasFood);
    if (larder)
        return eatAt(seeker, larder);

    const FeatureId pile = world.derived.piles.nearest(here, anyDistance(seeker), [&](FeatureId id) {
        const Feature& feature = world.state.features[id];
        return seeker.rules[feature.pile.good].use == Use::Food && seeker.canWalkTo(feature.cell);
    });
    if (pile && !seeker.citizen.load.good)
        return seeker.workOn(pile, Task::Clear);
    seeker.citizen.want = Reason::NoFood;
    return false;
}

bool seekWarmth(Seeker& seeker)
{
    const auto heated = [&](BuildingId, const Building& building) { return isHeated(seeker.world, building); };
    const BuildingId hearth =
        homeOr(seeker, seeker.nearest(Role::Hearth, seeker.citizen.cell, anyDistance(seeker), heated), heated);
    if (!hearth) {
        seeker.citizen.want = Reason::NoWarmth;
        return false;
    }
    seeker.begin(Task::Warm).site = hearth;
    return true;
}

bool seekSickbed(Seeker& seeker)
{
    const World& world = seeker.world;
    const BuildingId infirmary = seeker.findService(Service::Healing, seeker.reach, [&](BuildingId id) {
        const BuildingTally& tally = tallyOf(world, id);
        return tally.spotsTaken < std::ssize(tally.staff) * seeker.rules[world.state.buildings[id].kind].places;
    });
    if (!infirmary && (seekComfort(seeker) || seekHousekeeping(seeker)))
        return true;
    const BuildingId bed = infirmary ? infirmary : homeOr(seeker, {}, [](BuildingId, const Building&) { return true; });
    if (!bed)
        return false;
    seeker.begin(Task::Recover);
    seeker.claimSpot(bed);
    return true;
}

} // namespace steading
