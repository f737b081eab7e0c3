#include "game/world/edit/roadways.h"

#include "game/world/edit/indexing.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

/// The slot of the curve plus one, or zero if there is no room for it.
std::uint16_t numberFor(Pool<Curve>& curves, const Curve& curve)
{
    constexpr std::uint32_t mostCurves = std::numeric_limits<std::uint16_t>::max();
    Id<Curve> id;
    for (const Curve& known : curves)
        id = known == curve ? curves.idOf(known) : id;
    if (!id && curves.slotCount() <= mostCurves && curves.size() < mostCurves)
        id = curves.add(curve);
    return id && id.index() < mostCurves ? static_cast<std::uint16_t>(id.index() + 1) : 0;
}

/// A bridge is widened by the cells beside its curve.
bool isStillFollowed(const World& world, const Curve& curve, std::uint16_t number)
{
    return std::ranges::any_of(cellsOf(curve), [&](Cell crossed) {
        for (const Cell cell : Area::around(crossed, 1).within(mapArea(world)))
            if (world.state.roadways.followed[cell] == number)
                return true;
        return false;
    });
}

std::vector<Tunnel>::iterator tunnelFrom(World& world, Cell portal)
{
    std::vector<Tunnel>& tunnels = world.state.roadways.tunnels;
    return tunnels.begin() + (tunnelAt(world.state, portal) - tunnels.data());
}

/// It may have joined or parted regions, so every site is in doubt.
void noteTunnelChange(World& world, const Tunnel& tunnel)
{
    linkTunnels(world);
    world.derived.sites = {};
    for (const Cell portal : {tunnel.from, tunnel.to})
        stamp(world, {portal, portal});
}

} // namespace

void rememberCurve(World& world, const Curve& curve, std::span<const Cell> cells)
{
    for (const Cell cell : cells)
        forgetCurveAt(world, cell);
    const std::uint16_t number = cells.empty() ? 0 : numberFor(world.state.roadways.curves, curve);
    for (const Cell cell : cells) {
        world.state.roadways.followed.set(cell, number);
        stamp(world, Area::around(cell, 1));
    }
}

void forgetCurveAt(World& world, Cell cell)
{
    Roadways& roadways = world.state.roadways;
    const std::uint16_t number = roadways.followed[cell];
    if (number == 0)
        return;
    roadways.followed.set(cell, 0);
    const Id<Curve> id = roadways.curves.idAt(number - 1U);
    if (id && !isStillFollowed(world, roadways.curves[id], number))
        roadways.curves.remove(id);
}

void addTunnel(World& world, const Tunnel& tunnel)
{
    std::erase_if(world.state.roadways.abandoned, [&](const Tunnel& old) { return old.joins(tunnel.from, tunnel.to); });
    world.state.roadways.tunnels.push_back(tunnel);
    noteTunnelChange(world, tunnel);
}

void removeTunnel(World& world, Cell portal)
{
    const auto place = tunnelFrom(world, portal);
    const Tunnel tunnel = *place;
    world.state.roadways.tunnels.erase(place);
    if (std::vector<Tunnel>& abandoned = world.state.roadways.abandoned; !tunnel.isOpen() && tunnel.stintsDone > 0) {
        if (abandoned.size() == mostTunnels)
            abandoned.erase(abandoned.begin());
        abandoned.push_back(tunnel);
    }
    noteTunnelChange(world, tunnel);
}

bool digOn(World& world, Cell portal)
{
    Tunnel& tunnel = *tunnelFrom(world, portal);
    if (!tunnel.isOpen()) {
        --tunnel.stintsLeft;
        ++tunnel.stintsDone;
    }
    if (tunnel.isOpen())
        noteTunnelChange(world, tunnel);
    else
        stamp(world, {portal, portal});
    return tunnel.isOpen();
}

void linkTunnels(World& world)
{
    Derived& derived = world.derived;
    const auto isCondemned = [&](Cell portal) {
        return std::ranges::binary_search(derived.condemnedBridges, derived.occupants[portal].roadwork);
    };
    std::vector<path::Link> open;
    std::vector<path::Link> staying;
    for (const Tunnel& tunnel : world.state.roadways.tunnels) {
        if (tunnel.isOpen())
            open.push_back({tunnel.from, tunnel.to});
        if (tunnel.isOpen() && !isCondemned(tunnel.from) && !isCondemned(tunnel.to))
            staying.push_back({tunnel.from, tunnel.to});
    }
    if (derived.router)
        derived.router->setLinks(open);
    if (derived.routerWithoutCondemned)
        derived.routerWithoutCondemned->setLinks(staying);
}

} // namespace steading
