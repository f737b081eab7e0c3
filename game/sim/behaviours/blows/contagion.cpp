// An epidemic comes in with trade, and takes hold where people live close. Its amount is how many in a thousand catch
// it from outside in a month; from those it spreads as any disease does.
#include "game/sim/systems/people/illness.h"
#include "game/world/queries.h"
#include "game/world/stores.h"

namespace steading {
namespace {

/// Percent: 50 for a home that stands alone, and more for each neighbour.
int crowdingAt(const World& world, Cell door)
{
    constexpr int nextDoor = 8;
    int people = 0;
    buildingsIn(world, BuildingRole::Home).forEachIn(Area::around(door, nextDoor), [&](BuildingId home) {
        people += static_cast<int>(tallyOf(world, home).residents.size());
    });
    return std::min(50 + 3 * people, 300);
}

/// Percent: twice as much near a market or a dock, and half as much again while a merchant is moored.
int tradeAt(const World& world, Cell door)
{
    constexpr int shortWalk = 30;
    const bool nearTrade =
        buildingsIn(world, BuildingRole::Store).anyIn(Area::around(door, shortWalk), [&](Placed<Building> store) {
            return isKeptStocked((*world.rules)[world.state.buildings[store.id].kind]);
        });
    return (nearTrade ? 2 : 1) * (world.state.town.merchant.voyage == Voyage::Moored ? 150 : 100);
}

void infect(World& world, BuildingId home, int amount, int force)
{
    const std::vector<CitizenId>& residents = tallyOf(world, home).residents;
    if (residents.empty())
        return;
    const Cell door = world.state.buildings[home].door;
    const std::int64_t risk = std::int64_t{amount} * force * crowdingAt(world, door) * tradeAt(world, door);
    for (const CitizenId id : residents)
        if (world.state.random.hardships.chance(risk, std::int64_t{1000} * 100 * 100 * 100))
            fallIll(world, id, true);
}

} // namespace

void registerContagion(Registry& registry)
{
    registry.blows.add("contagion", {.strikeBuilding = infect});
}

} // namespace steading
