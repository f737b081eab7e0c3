#include "game/world/roads/tunnels.h"

#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading {

const Tunnel* tunnelAt(const State& state, Cell cell)
{
    const std::vector<Tunnel>& tunnels = state.roadways.tunnels;
    const auto found =
        std::ranges::find_if(tunnels, [&](const Tunnel& tunnel) { return tunnel.from == cell || tunnel.to == cell; });
    return found == tunnels.end() ? nullptr : &*found;
}

std::optional<Cell> openPortalAt(const State& state, std::size_t offset)
{
    for (const Tunnel& tunnel : state.roadways.tunnels)
        for (const Cell portal : {tunnel.from, tunnel.to})
            if (tunnel.isOpen() && state.surface.offset(portal) == offset)
                return portal;
    return std::nullopt;
}

int roofOfTunnel(const World& world, Cell from, Cell to, Point point)
{
    constexpr int leastCover = heightPerCell;
    const auto floorAt = [&](Cell portal) {
        return (heightAt(world, portal) + heightAt(world, portal + Cell{1, 1})) / 2;
    };
    const std::int64_t along = distanceBetween(Point::centreOf(from), point);
    const int length = std::max(distanceBetween(Point::centreOf(from), Point::centreOf(to)), 1);
    return floorAt(from) + static_cast<int>((floorAt(to) - floorAt(from)) * along / length) + leastCover;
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
