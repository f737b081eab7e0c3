#include "game/sim/orders/define_order.h"
#include "game/sim/orders/land/road_cells.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/world/edit/places.h"
#include "game/world/edit/roadways.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <cstdlib>

namespace steading {
namespace {

constexpr int shortestTunnel = 8;
constexpr int longestTunnel = 96;
constexpr int stintsPerCell = 2;
/// So far from a portal, the tunnel may be a covered way and not yet under the hill.
constexpr int approachCells = 4;
constexpr int steepestTunnel = heightPerCell / 4;

int cellsBetween(Cell from, Cell to)
{
    return distanceBetween(Point::centreOf(from), Point::centreOf(to)) / Point::perCell;
}

int middleHeightOf(const World& world, Cell cell)
{
    return (heightAt(world, cell) + heightAt(world, cell + Cell{1, 1})) / 2;
}

std::optional<MessageKey> faultOfPortal(const World& world, Cell cell)
{
    if (!onMap(world, cell))
        return refusals::offMap;
    if (isWater(world.rules->ground.cells[cell].terrain))
        return refusals::onWater;
    if (isCliff(world, cell))
        return MessageKey{"a portal must stand where people can walk; try the foot of the cliff"};
    if (occupantsOf(world, cell).building)
        return refusals::occupied;
    if (occupantsOf(world, cell).roadwork || tunnelAt(world.state, cell))
        return MessageKey{"a portal needs a cell that has no other work or portal"};
    return std::nullopt;
}

std::optional<Refusal> faultOfHill(const World& world, Cell from, Cell to)
{
    const int length = cellsBetween(from, to);
    if (length < shortestTunnel || length > longestTunnel)
        return Refusal{Message{"a tunnel is from %1 to %2 cells long", shortestTunnel, longestTunnel}, to};
    if (std::abs(middleHeightOf(world, to) - middleHeightOf(world, from)) > steepestTunnel * length)
        return Refusal{MessageKey{"one portal is too far above the other"}, to};
    for (const Cell cell : cellsOf(Curve::straight(from, to))) {
        const int along = cellsBetween(from, cell);
        const bool isApproach = std::min(along, length - along) < approachCells;
        const bool isCovered = middleHeightOf(world, cell) >= roofOfTunnel(world, from, to, Point::centreOf(cell));
        if (isWater(world.rules->ground.cells[cell].terrain) || (!isApproach && !isCovered))
            return Refusal{MessageKey{"a tunnel must run under a hill all the way; move the portals to where it rises"},
                           cell};
    }
    return std::nullopt;
}

/// It carries on from wherever one between the same portals was abandoned.
Tunnel tunnelToDig(const World& world, Cell from, Cell to)
{
    const int whole = cellsBetween(from, to) * stintsPerCell;
    int done = 0;
    for (const Tunnel& old : world.state.roadways.abandoned)
        if (old.joins(from, to))
            done = std::min<int>(old.stintsDone, whole - 1);
    return {from, to, static_cast<std::uint16_t>(whole - done), static_cast<std::uint16_t>(done)};
}

struct DigTunnelDefinition {
    using Order = orders::DigTunnel;
    static constexpr OrderVerb verb{"tunnel", "X1 Y1 X2 Y2", MessageKey{"Digs a tunnel between two portals"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const RoadKind kind = world.rules->roadOfSort(RoadSort::Tunnel);
        if (!kind)
            return Refusal{MessageKey{"this town's rules have no tunnels"}, order.from};
        if (world.state.roadways.tunnels.size() >= mostTunnels)
            return Refusal{Message{"a town can have at most %1 tunnels", static_cast<int>(mostTunnels)}, order.from};
        for (const Cell portal : {order.from, order.to})
            if (const std::optional<MessageKey> fault = faultOfPortal(world, portal))
                return Refusal{*fault, portal};
        if (const std::optional<Refusal> fault = faultOfHill(world, order.from, order.to))
            return *fault;
        OrderPlan plan{.area = Area::between(order.from, order.to), .cells = {order.from, order.to}};
        addRoadCost(plan, (*world.rules)[kind], tunnelToDig(world, order.from, order.to).stintsLeft);
        return plan;
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        addTunnel(world, tunnelToDig(world, order.from, order.to));
        for (const Cell portal : plan.cells) {
            addRoadwork(world, {portal, world.rules->roadOfSort(RoadSort::Tunnel)});
            markInTheWay(world, portal, true);
        }
    }
};

} // namespace

STEADING_DEFINE_ORDER(DigTunnelDefinition);

} // namespace steading
