// Thatch as dry as tinder. Its amount is how many timber buildings in a thousand catch fire in a month.
#include "game/sim/events.h"
#include "game/sim/systems/buildings/fire.h"

namespace steading {
namespace {

int flammabilityOf(const World& world, BuildingId id)
{
    const bool allowed = world.state.town.disasters[indexOf(Disaster::Fire)];
    return allowed ? (*world.rules)[world.state.buildings[id].kind].flammability : 0;
}

void kindle(World& world, BuildingId id, int amount, int force)
{
    if (!canCatchFire(*world.rules, world.state.buildings[id]) ||
        !world.state.random.hardships.chance(std::int64_t{amount} * force * flammabilityOf(world, id),
                                             1000 * 100 * 100))
        return;
    ignite(world, id);
    Event& event = announce(world, EventKind::DisasterStruck, id);
    event.disaster = Disaster::Fire;
    event.hardship = world.state.town.hardships.present.kind;
}

bool burnsReadily(const World& world, BuildingId id, int /*amount*/, int /*force*/)
{
    return flammabilityOf(world, id) >= 50;
}

} // namespace

void registerSparks(Registry& registry)
{
    registry.blows.add("sparks", {.strikeBuilding = kindle, .threatens = burnsReadily});
}

} // namespace steading
