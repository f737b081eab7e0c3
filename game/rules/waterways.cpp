#include "game/rules/waterways.h"

#include "game/rules/content.h"

#include <cstdlib>
#include <tuple>

namespace steading {
namespace {

/// From a waterfall's foot to the nearest wall of a building that it drives, in cells.
constexpr int fallReach = 9;

bool sailsDownRiver(const Ground& ground)
{
    return ground.outbound.cells.empty();
}

/// The same cell where the way ends.
Cell nextOutbound(const Ground& ground, Cell cell)
{
    const std::uint8_t step = ground.outbound[cell];
    const Cell next = step < neighbourSteps.size() ? cell + neighbourSteps[step] : cell;
    return ground.outbound.contains(next) ? next : cell;
}

bool hasRoomToMoor(const Ground& ground, Cell cell)
{
    constexpr int draught = heightPerCell * 3 / 4;
    return ground.corners[cell] <= -draught &&
           std::ranges::all_of(neighbourSteps, [&](Cell step) { return boatsReach(ground, cell + step); });
}

} // namespace

bool boatsReach(const Ground& ground, Cell cell)
{
    return ground.cells.contains(cell) && (sailsDownRiver(ground) ? ground.cells[cell].terrain == Terrain::River
                                                                  : ground.outbound[cell] != Ground::noBoats);
}

bool waterSuits(const Ground& ground, const BuildingRule& rule, Cell cell)
{
    const Terrain terrain = ground.cells[cell].terrain;
    if (rule.siting == Siting::Sea)
        return terrain == Terrain::Sea && boatsReach(ground, cell);
    if (rule.siting == Siting::River)
        return rule.needsBoats() ? boatsReach(ground, cell) : terrain == Terrain::River;
    return isWater(terrain);
}

int fallBonusAt(const Ground& ground, const BuildingRule& rule, Cell middle)
{
    const int reach = fallReach + std::max(rule.size.x, rule.size.y) / 2;
    const auto drives = [&](const Waterfall& fall) {
        const int furthest = reach + fall.width / 2;
        return squaredDistance(fall.foot, middle) <= furthest * furthest;
    };
    return rule.fallBonus > 0 && std::ranges::any_of(ground.falls, drives) ? rule.fallBonus : 0;
}

std::optional<Berth> berthNear(const Ground& ground, Cell quay)
{
    const auto distance = [&](Cell cell) { return squaredDistance(cell, quay); };
    if (sailsDownRiver(ground)) {
        const auto nearest = std::ranges::min_element(ground.river, {}, distance);
        return ground.river.empty() ? std::nullopt : std::optional(static_cast<Berth>(nearest - ground.river.begin()));
    }
    constexpr int wallToBoat = 4;
    std::optional<std::tuple<bool, int, Berth>> best;
    for (const Cell cell : Area::around(quay, longestBuildingSide / 2 + wallToBoat)) {
        if (!boatsReach(ground, cell))
            continue;
        const std::tuple rank(!hasRoomToMoor(ground, cell), distance(cell),
                              static_cast<Berth>(ground.outbound.offset(cell)));
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::optional(std::get<Berth>(*best)) : std::nullopt;
}

bool isBerth(const Ground& ground, Berth berth)
{
    return berth < (sailsDownRiver(ground) ? ground.river.size() : ground.outbound.cells.size());
}

BoatWay::BoatWay(const Ground& ground, Berth berth) : m_ground(ground), m_berth(berth)
{
    if (sailsDownRiver(ground)) {
        m_stepsIn = static_cast<int>(berth);
        return;
    }
    // A file may hold a way that goes round in a circle.
    const int longest = 2 * (ground.outbound.width + ground.outbound.height);
    for (Cell cell = berthCell(); m_stepsIn < longest && nextOutbound(ground, cell) != cell; ++m_stepsIn)
        cell = nextOutbound(ground, cell);
}

int BoatWay::stepsOut() const
{
    return sailsDownRiver(m_ground) ? static_cast<int>(m_ground.river.size()) - m_stepsIn : m_stepsIn;
}

Cell BoatWay::after(std::int64_t steps) const
{
    if (sailsDownRiver(m_ground))
        return m_ground.river[static_cast<std::size_t>(std::min(steps, std::ssize(m_ground.river) - 1))];
    Cell cell = berthCell();
    for (std::int64_t left = std::min<std::int64_t>(std::abs(steps - m_stepsIn), m_stepsIn); left > 0; --left)
        cell = nextOutbound(m_ground, cell);
    return cell;
}

Cell BoatWay::berthCell() const
{
    const auto offset = static_cast<int>(m_berth);
    return Cell::at(offset % m_ground.outbound.width, offset / m_ground.outbound.width);
}

} // namespace steading
