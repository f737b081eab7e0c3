#include "game/steward/land/streets/lie_of_land.h"

#include "game/steward/land/streets/bearings.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace steading {
namespace {

/// Tenths of a cell that a street keeps from the water.
constexpr int bankWidth = 30;

Cell clampedTo(Area area, Cell cell)
{
    return {std::clamp(cell.x, area.min.x, area.max.x), std::clamp(cell.y, area.min.y, area.max.y)};
}

} // namespace

Point slopeAt(const Ground& ground, Cell cell)
{
    const auto height = [&](Cell step) { return ground.corners[clampedTo(ground.corners.area(), cell + step)]; };
    return {height({4, 0}) - height({-4, 0}), height({0, 4}) - height({0, -4})};
}

Point inlandAt(const Ground& ground, Cell cell, int reach)
{
    Point away;
    for (const Cell near : Area::around(cell, reach).within(ground.cells.area()))
        if (isWater(ground.cells[near].terrain) && squaredDistance(near, cell) <= reach * reach)
            away = away + Point::centreOf(cell) - Point::centreOf(near);
    return away;
}

bool isDryLand(const Ground& ground, Cell cell)
{
    return ground.cells.contains(cell) && !isWater(ground.cells[cell].terrain) &&
           ground.cells[cell].terrain != Terrain::Cliff;
}

/// It takes the cells that a straight road would, without making a list of them.
bool isDryBetween(const Ground& ground, Cell from, Cell to)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    for (int x = 0, y = 0; isDryLand(ground, from + Cell::at(to.x > from.x ? x : -x, to.y > from.y ? y : -y));) {
        if (x == across && y == down)
            return true;
        ++((2 * x + 1) * down < (2 * y + 1) * across ? x : y);
    }
    return false;
}

LieOfLand::LieOfLand(const Ground& ground, Area area)
    : m_ground(ground), m_area(area), m_toWater(Grid<std::int16_t>::filled(area.width(), area.height(), furthestWater))
{
    std::vector<Cell> ring;
    for (const Cell cell : m_toWater.area()) {
        if (isWater(ground.cells[cell + area.min].terrain)) {
            m_toWater[cell] = 0;
            ring.push_back(cell);
        }
    }
    for (std::size_t next = 0; next < ring.size(); ++next) {
        const Cell cell = ring[next];
        for (std::size_t side = 0; side < neighbourSteps.size(); ++side) {
            const int distance = m_toWater[cell] + (side % 2 == 0 ? 10 : 14);
            if (const Cell other = cell + neighbourSteps[side];
                m_toWater.contains(other) && distance < m_toWater[other]) {
                m_toWater[other] = static_cast<std::int16_t>(distance);
                ring.push_back(other);
            }
        }
    }
}

int LieOfLand::toWater(Cell cell) const
{
    return m_toWater[clampedTo(m_area, cell) - m_area.min];
}

Angle LieOfLand::inland(Cell cell) const
{
    Point away;
    for (const Cell step : neighbourSteps) {
        const int distance = toWater(cell + Cell::at(4 * step.x, 4 * step.y));
        away = away + Point{step.x * distance, step.y * distance};
    }
    return angleOf(away);
}

Grain LieOfLand::grainAt(Cell cell) const
{
    constexpr int shoreReach = 240;
    if (const int distance = toWater(cell); distance < shoreReach)
        return {inland(cell), std::min((shoreReach - distance) / 2, 60)};
    constexpr int level = 4; // percent
    const Point slope = slopeAt(m_ground, cell);
    return {angleOf(slope), std::clamp((lengthOf(slope) * 100 / (8 * heightPerCell) - level) * 5, 0, 60)};
}

int LieOfLand::gradient(Cell from, Cell to) const
{
    const int rise = m_ground.corners[clampedTo(m_area, to)] - m_ground.corners[clampedTo(m_area, from)];
    return std::abs(rise) * 1000 / (heightPerCell * std::max(walkingDistance(from, to), 10));
}

bool LieOfLand::bearsStreet(Cell from, Cell to) const
{
    constexpr int steepest = 32;
    return m_area.grown(-3).contains(to) && toWater(to) >= bankWidth && gradient(from, to) <= steepest &&
           isDryBetween(m_ground, from, to);
}

std::optional<Cell> LieOfLand::landingFrom(Cell bank, Angle heading) const
{
    constexpr int longestBridge = 18;
    constexpr int longestApproach = 14;
    constexpr int firm = 65;
    int wet = 0;
    for (int along = 1; wet <= longestBridge && along - wet <= (wet > 0 ? 2 : 1) * longestApproach; ++along) {
        const Cell cell = (Point::centreOf(bank) + stride(heading, along * Point::perCell)).cell();
        if (!m_area.grown(-3).contains(cell) || m_ground.cells[cell].terrain == Terrain::Cliff)
            break;
        if (toWater(cell) == 0)
            ++wet;
        else if (wet > 0 && toWater(cell) >= firm)
            return cell;
    }
    return std::nullopt;
}

} // namespace steading
