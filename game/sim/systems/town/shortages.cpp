#include "game/sim/systems/town/shortages.h"

#include "game/sim/events.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// It is low below `least`, and stays so until there is half as much again, so that it does not flicker.
void watch(World& world, bool& low, std::int64_t held, std::int64_t least, EventKind warning)
{
    const bool wasLow = std::exchange(low, held < (low ? least * 3 / 2 : least));
    if (low && !wasLow)
        announce(world, warning).amount = static_cast<std::int32_t>(held);
}

} // namespace

void watchShortages(World& world)
{
    Town& town = world.state.town;
    const std::int64_t monthsFood = std::int64_t{population(world)} * world.rules->body.foodPerYear / monthsPerYear;
    watch(world, town.foodLow, storedFor(world, Use::Food), monthsFood * 3 / 2, EventKind::FoodLow);
    const std::int64_t monthsFuel =
        std::int64_t{buildingsIn(world, BuildingRole::Home).size()} * world.rules->town.fuelPerMonth;
    watch(world, town.fuelLow, storedFor(world, Use::Fuel), monthsFuel, EventKind::FuelLow);
}

} // namespace steading
