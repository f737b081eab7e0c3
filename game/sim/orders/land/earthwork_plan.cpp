#include "game/sim/orders/land/earthwork_plan.h"

#include "game/sim/systems/buildings/earthworks.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <algorithm>
#include <cstdlib>

namespace steading {
namespace {

constexpr int longestEarthwork = 48;
constexpr int depthOfStint = heightPerCell / 2;
/// Any less is made up with the spoil.
constexpr int leastFill = heightPerCell / 4;

struct HeightRange {
    int lowest = 0;
    int highest = 0;
    int mean = 0;
};

HeightRange heightsOf(const World& world, Area corners)
{
    HeightRange range{heightAt(world, corners.min), heightAt(world, corners.min)};
    for (const Cell corner : corners) {
        const int height = heightAt(world, corner);
        range = {std::min(range.lowest, height), std::max(range.highest, height), range.mean + height};
    }
    range.mean /= corners.cellCount();
    return range;
}

Grade flatAt(int height)
{
    return {static_cast<Height>(height)};
}

Grade rampOver(const World& world, Area corners)
{
    const bool runsEast = corners.width() >= corners.height();
    const Cell farStart = runsEast ? Cell{corners.max.x, corners.min.y} : Cell{corners.min.x, corners.max.y};
    const int near = heightsOf(world, {corners.min, corners.max - (farStart - corners.min)}).mean;
    const int far = heightsOf(world, {farStart, corners.max}).mean;
    const auto rise = static_cast<Height>((far - near) / (std::max(corners.width(), corners.height()) - 1));
    return {static_cast<Height>(near), runsEast ? rise : Height{}, runsEast ? Height{} : rise};
}

Grade gradeFor(const World& world, Area area, const orders::ShapeGround& order)
{
    const Area corners{area.min, area.max + Cell{1, 1}};
    const auto [lowest, highest, mean] = heightsOf(world, corners);
    const int step = highest - lowest < leastFill ? depthOfStint : 0;
    switch (order.shaping) {
    case Shaping::Level:
        return flatAt(mean);
    case Shaping::Raise:
        return flatAt(highest + step);
    case Shaping::Lower:
        return flatAt(lowest - step);
    case Shaping::Ramp:
        return rampOver(world, corners);
    case Shaping::Exact:
        break;
    }
    return order.grade;
}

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
    if (const std::optional<Cell> built = underminedAt(world, corner))
        return Refusal{MessageKey{"it would undermine what is built beside it; leave a cell between"}, *built};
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

/// It has no stints if the cell is as it should be.
Result<Roadwork, Refusal> earthworkOn(const World& world, Cell cell, Grade grade)
{
    if (occupantsOf(world, cell).building)
        return Refusal{refusals::occupied, cell};
    int deepest = isCliff(world, cell) ? 1 : 0;
    int filled = 0;
    for (const Cell step : cornerSteps) {
        const int change = grade.at(step) - heightAt(world, cell + step);
        if (change == 0 || isFixedCorner(world, cell + step))
            continue;
        if (const std::optional<Refusal> fault = faultOfMove(world, cell + step, grade.at(step)))
            return *fault;
        deepest = std::max(deepest, std::abs(change));
        filled += change;
    }
    if (deepest > 0 && occupantsOf(world, cell).roadwork)
        return Refusal{MessageKey{"other work is planned there; let it be done, or call it off"}, cell};
    const RoadKind fill = world.rules->roadOfSort(RoadSort::Fill);
    const bool isFill = fill && filled >= leastFill * std::ssize(cornerSteps);
    return Roadwork{.cell = cell,
                    .kind = isFill ? fill : world.rules->roadOfSort(RoadSort::Cut),
                    .grade = grade,
                    .stints = static_cast<std::uint8_t>((deepest + depthOfStint - 1) / depthOfStint)};
}

std::optional<Message> faultOfEarthworkArea(const World& world, Area area)
{
    if (!world.rules->roadOfSort(RoadSort::Cut))
        return MessageKey{"this town's rules have no earthworks"};
    if (!onMap(world, area.min) || !onMap(world, area.max))
        return refusals::offMap;
    if (std::max(area.width(), area.height()) > longestEarthwork)
        return Message{"ground is shaped at most %1 cells a side at a time", longestEarthwork};
    return std::nullopt;
}

} // namespace

Result<std::vector<Roadwork>, Refusal> earthworksFor(const World& world, const orders::ShapeGround& order)
{
    const Area area = Area::between(order.area.min, order.area.max);
    if (const std::optional<Message> fault = faultOfEarthworkArea(world, area))
        return Refusal{*fault, area.min};
    const Grade grade = gradeFor(world, area, order);
    if (std::abs(grade.riseX) + std::abs(grade.riseY) > gentleRise)
        return Refusal{MessageKey{"a ramp there would be too steep; make it longer"}, area.centre()};
    std::vector<Roadwork> works;
    bool anyDry = false;
    for (const Cell cell : area) {
        if (isWet(world, cell))
            continue;
        anyDry = true;
        const Result<Roadwork, Refusal> work = earthworkOn(world, cell, grade.from(cell - area.min));
        if (!work)
            return work.error();
        if (work->stints > 0)
            works.push_back(*work);
    }
    if (works.empty())
        return Refusal{anyDry ? MessageKey{"the ground there has that shape already"} : refusals::onWater, area.min};
    return works;
}

} // namespace steading
