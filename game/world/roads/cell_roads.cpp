#include "game/world/roads/cell_roads.h"

#include "game/world/streets.h"

#include <array>
#include <cstdlib>
#include <optional>

namespace steading {
namespace {

constexpr std::size_t longestArm = cellRoadReach - 1;

/// The cells of a road in one direction, from a first cell to a junction, an end or `longestArm` steps on.
struct RoadArm {
    std::array<Cell, longestArm + 1> cells{};
    std::size_t steps = 0;
};

/// The two neighbours of a cell that is neither a junction nor an end.
std::optional<std::array<Cell, 2>> bothWaysFrom(const World& world, Cell cell)
{
    std::array<Cell, 4> ways{};
    std::size_t count = 0;
    for (std::size_t side = 0; side < neighbourSteps.size(); side += 2)
        if (hasRoad(world, cell + neighbourSteps[side]))
            ways[count++] = cell + neighbourSteps[side];
    return count == 2 ? std::optional(std::array{ways[0], ways[1]}) : std::nullopt;
}

RoadArm armFrom(const World& world, Cell cell, Cell next)
{
    RoadArm arm{{cell, next}, 1};
    for (; arm.steps < longestArm; ++arm.steps) {
        const auto ways = bothWaysFrom(world, arm.cells[arm.steps]);
        if (!ways)
            break;
        arm.cells[arm.steps + 1] = ways->front() == arm.cells[arm.steps - 1] ? ways->back() : ways->front();
    }
    return arm;
}

/// Whether so many steps of both arms could be one straight line: it never turns back, and it takes two steps running
/// along one axis at most.
bool isOneLine(const RoadArm& behind, const RoadArm& ahead, std::size_t steps)
{
    const auto cellAt = [&](std::size_t index) {
        return index < steps ? behind.cells[steps - index] : ahead.cells[index - steps];
    };
    bool runsAcross = false;
    bool runsDown = false;
    for (std::size_t index = 2; index <= 2 * steps; ++index) {
        const Cell twoSteps = cellAt(index) - cellAt(index - 2);
        runsAcross = runsAcross || twoSteps.y == 0;
        runsDown = runsDown || twoSteps.x == 0;
    }
    const Cell whole = ahead.cells[steps] - behind.cells[steps];
    return !(runsAcross && runsDown) && std::abs(whole.x) + std::abs(whole.y) == 2 * static_cast<int>(steps);
}

/// The last step of a line that might go on is left out, since it may be the first round a corner.
std::size_t stepsToAverage(const RoadArm& behind, const RoadArm& ahead)
{
    const std::size_t most = std::min(behind.steps, ahead.steps);
    std::size_t steps = 1;
    while (steps < most && isOneLine(behind, ahead, steps + 1))
        ++steps;
    return steps == most && most < longestArm ? steps : std::max<std::size_t>(steps - 1, 1);
}

/// Of a junction, an end or a wide road: the axis along which it runs further.
Point longerAxisAt(const World& world, Cell cell)
{
    const auto lengthAlong = [&](Cell step) {
        int length = 0;
        for (const Cell way : {step, Cell{} - step})
            for (int taken = 1; taken < cellRoadReach && hasRoad(world, cell + Cell::at(way.x * taken, way.y * taken));
                 ++taken)
                ++length;
        return length;
    };
    return lengthAlong({0, 1}) > lengthAlong({1, 0}) ? Point{0, Point::perCell} : Point{Point::perCell, 0};
}

} // namespace

RoadPlace middleOfCellRoad(const World& world, Cell cell)
{
    const Point centre = Point::centreOf(cell);
    const auto ways = bothWaysFrom(world, cell);
    if (!ways)
        return {centre, longerAxisAt(world, cell)};
    const RoadArm behind = armFrom(world, cell, ways->back());
    const RoadArm ahead = armFrom(world, cell, ways->front());
    const std::size_t steps = stepsToAverage(behind, ahead);
    // Weights that fall away evenly, and so cancel the zigzag of a diagonal.
    const int weights = static_cast<int>((steps + 1) * (steps + 1));
    Point sum;
    Point way;
    for (std::size_t step = 1; step <= steps; ++step) {
        const int weight = static_cast<int>(steps + 1 - step) * Point::perCell;
        const Cell offset = behind.cells[step] - cell + (ahead.cells[step] - cell);
        const Cell chord = ahead.cells[step] - behind.cells[step];
        sum = {sum.x + offset.x * weight, sum.y + offset.y * weight};
        way = {way.x + chord.x * Point::perCell, way.y + chord.y * Point::perCell};
    }
    return {{centre.x + sum.x / weights, centre.y + sum.y / weights}, wayBetween({}, way)};
}

} // namespace steading
