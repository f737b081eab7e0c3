#include "game/reports/town/tunnel_card.h"

#include "game/world/citizen_queries.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

namespace steading::reports {
namespace {

int peopleInside(const World& world, const Tunnel& tunnel)
{
    int count = 0;
    for (const Cell portal : {tunnel.from, tunnel.to}) {
        forEachCitizenNear(world, {portal, portal}, [&](CitizenId id) {
            const Citizen& citizen = world.state.citizens[id];
            count += citizen.cell == portal && isUnderground(world, citizen) ? 1 : 0;
        });
    }
    return count;
}

} // namespace

protocol::Card cardOfPortal(const World& world, EntityRef portal)
{
    const std::optional<Cell> cell = openPortalAt(world.state, portal.index);
    const RoadKind kind = world.rules->roadOfSort(RoadSort::Tunnel);
    if (!cell || !kind) {
        return {};
    }
    const Tunnel& tunnel = *tunnelAt(world.state, *cell);
    const RoadRule& rule = (*world.rules)[kind];
    const int length = distanceBetween(Point::centreOf(tunnel.from), Point::centreOf(tunnel.to)) / Point::perCell;
    return protocol::LandCard{.kind = {rule.key, rule.name, rule.about},
                              .cell = *cell,
                              .tunnel = protocol::TunnelCard{length, peopleInside(world, tunnel)}};
}

} // namespace steading::reports
