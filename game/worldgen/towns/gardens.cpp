#include "game/worldgen/towns/gardens.h"

#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/steward/advice/beauty_advice.h"

#include <optional>
#include <vector>

namespace steading {

void layOutGardens(World& world)
{
    constexpr int mostForAHome = 8;
    const std::vector<BuildingId> homes = world.state.buildingParts.household.owners;
    for (const BuildingId home : homes) {
        for (int placed = 0; placed < mostForAHome; ++placed) {
            const std::optional<orders::Build> order = advice::ornamentFor(world, home, advice::Means::Unlimited);
            if (!order)
                break;
            placeFinished(world, order->kind, placementOf(*world.rules, *order));
        }
    }
}

} // namespace steading
