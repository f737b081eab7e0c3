#include "game/worldgen/towns/wells.h"

#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/steward/advice/beauty_advice.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

#include <optional>
#include <vector>

namespace steading {

void digMissingWells(World& world)
{
    const Rules& rules = *world.rules;
    const BuildingKind well = rules.buildings.find("well");
    const WantKind want = rules.wants.find("well");
    if (!well || !want)
        return;
    for (const BuildingId home : std::vector(world.state.buildingParts.household.owners)) {
        const StandingRule& standing = *standingAt(rules, world.state.buildingParts.household[home].level);
        if (!standing.allWants.has(want) || rules[want].mechanism.isMet(world, home, rules[want]))
            continue;
        if (const std::optional<orders::Build> order = advice::besideHome(world, world.state.buildings[home], well))
            placeFinished(world, well, placementOf(rules, *order));
    }
}

} // namespace steading
