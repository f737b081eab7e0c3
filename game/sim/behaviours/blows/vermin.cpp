// Rats in the stores. Its amount is the percentage of a full store's food that they take in a month; they breed
// more slowly in one that is nearly empty.
#include "game/sim/systems/buildings/upkeep.h"
#include "game/world/queries.h"

namespace steading {
namespace {

bool holdsFood(const World& world, BuildingId id, int /*amount*/, int /*force*/)
{
    return hasRole(world, id, BuildingRole::Store) && hasRole(world, id, BuildingRole::Larder);
}

void infest(World& world, BuildingId id, int amount, int force)
{
    if (!holdsFood(world, id, amount, force))
        return;
    const std::int64_t capacity = std::max(capacityOf(*world.rules, world.state.buildings[id]), 1);
    const std::int64_t fullness = std::min<std::int64_t>(tallyOf(world, id).weight * std::int64_t{100} / capacity, 100);
    const auto percent = static_cast<int>(std::min<std::int64_t>((100 + fullness) * amount * force / (200 * 100), 100));
    loseStock(world, id, [&](const GoodRule& good) { return good.use == Use::Food ? percent : 0; });
}

} // namespace

void registerVermin(Registry& registry)
{
    registry.blows.add("vermin", {.strikeBuilding = infest, .threatens = holdsFood});
}

} // namespace steading
