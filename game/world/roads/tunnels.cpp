#include "game/world/roads/tunnels.h"

#include "game/world/citizen_queries.h"

#include <algorithm>

namespace steading {

const Tunnel* tunnelAt(const State& state, Cell cell)
{
    const std::vector<Tunnel>& tunnels = state.roadways.tunnels;
    const auto found =
        std::ranges::find_if(tunnels, [&](const Tunnel& tunnel) { return tunnel.from == cell || tunnel.to == cell; });
    return found == tunnels.end() ? nullptr : &*found;
}

bool isUnderground(const World& world, const Citizen& citizen)
{
    if (isWalking(citizen) || !tunnelAt(world.state, citizen.cell))
        return false;
    // Nothing else keeps someone standing in the middle of a walk.
    const std::optional<TaskVerb> verb = verbOf(*world.rules, citizen);
    return verb == TaskVerb::GoToSource || verb == TaskVerb::GoToSite || verb == TaskVerb::GoToSpot;
}

} // namespace steading
