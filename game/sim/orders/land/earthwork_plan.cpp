#include "game/sim/orders/land/earthwork_plan.h"

#include "game/sim/orders/checks.h"
#include "game/sim/systems/buildings/roads/earthworks.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <algorithm>
#include <cstdlib>

namespace steading {
namespace {

bool breaksIntoTunnel(const World& world, Cell corner, int aim)
{
    constexpr int halfWidth = Point::perCell * 3 / 2;
    const Point point{corner.x * Point::perCell, corner.y * Point::perCell};
    return std::ranges::any_of(world.state.roadways.tunnels, [&](const Tunnel& tunnel) {
        if (!Area::between(tunnel.from, tunnel.to).grown(1).contains(corner))
            return false;
        const Point over = nearestOn(Curve::straight(tunnel.from, tunnel.to), point).on;
        return distanceBetween(point, over) < halfWidth && aim < roofOfTunnel(world, tunnel.from, tunnel.to, over);
    });
}

std::optional<Refusal> faultOfMove(const World& world, Cell corner, int aim)
{
    if (aim < heightAt(world, corner) && aim < lowestDryHeight(world, corner))
        return Refusal{MessageKey{"ground so low would fill with water"}, corner};
    if (aim < heightAt(world, corner) && breaksIntoTunnel(world, corner, aim))
        return Refusal{MessageKey{"it would break into a tunnel"}, corner};
    if (std::abs(aim - world.rules->ground.corners[corner]) > deepestEarthwork)
        return Refusal{Message{"ground cannot be cut or filled by more than %1 cells; shape a smaller area",
                               deepestEarthwork / heightPerCell},
                       corner};
    return std::nullopt;
}

/// It has no stints if the cell is as it should be, or as near to that as what holds its corners allows.
Result<Roadwork, Refusal> earthworkOn(const World& world, Cell cell, const AimAt& aimAt)
{
    Roadwork work{.cell = cell, .aims = cornerHeightsOf(world, cell)};
    int deepest = 0;
    int filled = 0;
    for (std::size_t index = 0; index < cornerSteps.size(); ++index) {
        const Cell corner = cell + cornerSteps[index];
        const int aim = aimAt(corner);
        const int change = aim - work.aims[index];
        if (change == 0 || isHeldCorner(world, corner))
            continue;
        if (const std::optional<Refusal> fault = faultOfMove(world, corner, aim))
            return *fault;
        work.aims[index] = static_cast<Height>(aim);
        deepest = std::max(deepest, std::abs(change));
        filled += change;
    }
    // A cliff that its neighbours' work has made gentle still takes a stint to open.
    const auto [lowest, highest] = std::ranges::minmax(work.aims);
    if (isCliff(world, cell) && highest - lowest <= gentleRise)
        deepest = std::max(deepest, 1);
    const RoadKind fill = world.rules->roadOfSort(RoadSort::Fill);
    const bool isFill = fill && filled >= leastFill * std::ssize(cornerSteps);
    work.kind = isFill ? fill : world.rules->roadOfSort(RoadSort::Cut);
    work.stints = static_cast<std::uint8_t>((deepest + depthOfStint - 1) / depthOfStint);
    return work;
}

/// Why a cell is left out of an earthwork, if it is.
std::optional<MessageKey> faultOfEarthworkCell(const World& world, Cell cell)
{
    if (isWet(world, cell))
        return refusals::onWater;
    if (occupantsOf(world, cell).building)
        return refusals::occupied;
    if (occupantsOf(world, cell).roadwork)
        return MessageKey{"other work is planned there; let it be done, or call it off"};
    if (std::ranges::all_of(cornerSteps, [&](Cell step) { return isHeldCorner(world, cell + step); }))
        return MessageKey{"the water or what is built beside it holds that ground in place"};
    return std::nullopt;
}

} // namespace

Result<std::vector<Roadwork>, Refusal> earthworksOver(const World& world, const OrderPlan& area, const AimAt& aimAt)
{
    if (!world.rules->roadOfSort(RoadSort::Cut))
        return Refusal{MessageKey{"this town's rules have no earthworks"}, area.area.min};
    std::vector<Roadwork> works;
    Refusal whyNone{MessageKey{"the ground there has that shape already"}, area.area.min};
    for (const Area row : rowsOf(area)) {
        for (const Cell cell : row) {
            if (const std::optional<MessageKey> fault = faultOfEarthworkCell(world, cell)) {
                whyNone = {*fault, cell};
                continue;
            }
            const Result<Roadwork, Refusal> work = earthworkOn(world, cell, aimAt);
            if (!work)
                return work.error();
            if (work->stints > 0)
                works.push_back(*work);
        }
    }
    if (works.empty())
        return whyNone;
    return works;
}

} // namespace steading
