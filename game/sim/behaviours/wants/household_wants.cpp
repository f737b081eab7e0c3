// The ways in which a household's want is judged to be met.
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Whether it is true of at least half of the household's adults.
template <class Holds>
bool ofMostAdults(const World& world, BuildingId home, const Holds& holds)
{
    int balance = 0;
    for (const CitizenId id : tallyOf(world, home).residents)
        if (const Citizen& citizen = world.state.citizens[id]; ofWorkingAge(citizen))
            balance += holds(citizen) ? 1 : -1;
    return balance >= 0;
}

bool isFed(const World& world, BuildingId home, const WantRule& /*want*/)
{
    return ofMostAdults(world, home, [](const Citizen& citizen) { return citizen.hunger < direNeed; });
}

bool hasFuel(const World& world, BuildingId home, const WantRule& /*want*/)
{
    return world.state.buildings[home].stall != Reason::NoFuel;
}

bool hasCoats(const World& world, BuildingId home, const WantRule& /*want*/)
{
    // Nobody fetches one before the cold, so those in the stores count until then.
    const bool canWait = world.state.weather.temperature >= world.rules->body.coldBelow * 10;
    return (canWait && storedFor(world, Use::Coat) > 0) ||
           ofMostAdults(world, home, [](const Citizen& citizen) { return static_cast<bool>(citizen.coat.good); });
}

bool hasTools(const World& world, BuildingId home, const WantRule& /*want*/)
{
    return ofMostAdults(world, home, [](const Citizen& citizen) { return static_cast<bool>(citizen.tool.good); });
}

bool hasVariedDiet(const World& world, BuildingId home, const WantRule& want)
{
    return ofMostAdults(world, home, [&](const Citizen& citizen) {
        return std::ssize(citizen.memories.diet) - std::ranges::count(citizen.memories.diet, 0) >= want.least;
    });
}

bool hasGoods(const World& world, BuildingId home, const WantRule& want)
{
    return std::ranges::any_of(want.goods, [&](GoodKind good) { return stockOf(world, home)[good] > 0; });
}

bool isWithinAWalk(const World& world, BuildingId home, const WantRule& want)
{
    const Cell door = world.state.buildings[home].door;
    const Area around = Area::around(door, want.reach > 0 ? want.reach : widestRadius);
    return buildingsOf(world, want.service).anyIn(around, [&](Placed<Building> found) {
        const BuildingRule& rule = (*world.rules)[world.state.buildings[found.id].kind];
        const int reach = want.reach > 0 ? want.reach : rule.radius;
        return squaredDistance(door, found.cell) <= reach * reach && connected(world, door, found.cell) &&
               (!rule.profession || !tallyOf(world, found.id).staff.empty());
    });
}

} // namespace

void registerHouseholdWants(Registry& registry)
{
    registry.wants.add("food", {.isMet = isFed});
    registry.wants.add("fuel", {.isMet = hasFuel});
    registry.wants.add("coat", {.isMet = hasCoats});
    registry.wants.add("tool", {.isMet = hasTools});
    registry.wants.add("diet", {.isMet = hasVariedDiet});
    registry.wants.add("goods", {.isMet = hasGoods, .usesGoods = true});
    registry.wants.add("service", {.isMet = isWithinAWalk, .needsService = true});
}

} // namespace steading
