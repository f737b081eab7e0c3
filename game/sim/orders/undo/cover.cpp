#include "game/sim/orders/undo/cover.h"

#include "game/base/containers/grid.h"

#include <span>

namespace steading {
namespace {

/// There must be one at least.
Area boundsOf(std::span<const Cell> cells)
{
    Area bounds{cells.front(), cells.front()};
    for (const Cell cell : cells)
        bounds = spanning(bounds, {cell, cell});
    return bounds;
}

/// Moves the cells in an area to the front, and returns them.
std::span<Cell> thoseIn(std::span<Cell> cells, Area area)
{
    const auto others = std::ranges::partition(cells, [&](Cell cell) { return area.contains(cell); });
    return cells.first(cells.size() - others.size());
}

/// One of two parts of an area. A strip that lies clear of the obstacle needs no more cuts, so it is taken first.
Area partToCutOff(Area area, Area obstacle)
{
    if (obstacle.min.x > area.min.x)
        return {area.min, Cell::at(obstacle.min.x - 1, area.max.y)};
    if (obstacle.max.x < area.max.x)
        return {Cell::at(obstacle.max.x + 1, area.min.y), area.max};
    if (obstacle.min.y > area.min.y)
        return {area.min, Cell::at(area.max.x, obstacle.min.y - 1)};
    if (obstacle.max.y < area.max.y)
        return {Cell::at(area.min.x, obstacle.max.y + 1), area.max};
    return {area.min,
            area.width() > area.height() ? Cell{area.centre().x, area.max.y} : Cell{area.max.x, area.centre().y}};
}

} // namespace

std::vector<Area> coverWithRectangles(Area area, const EffectAt& effectAt)
{
    std::vector<Cell> allWanted;
    std::vector<Cell> allUnwanted;
    for (const Cell cell : area)
        if (const CellEffect effect = effectAt(cell); effect != CellEffect::None)
            (effect == CellEffect::Wanted ? allWanted : allUnwanted).push_back(cell);

    std::vector<Area> rectangles;
    std::vector<std::pair<std::span<Cell>, std::span<Cell>>> parts;
    if (!allWanted.empty())
        parts.emplace_back(allWanted, allUnwanted);
    while (!parts.empty()) {
        const auto [wanted, unwanted] = parts.back();
        parts.pop_back();
        const Area bounds = boundsOf(wanted);
        const std::span<Cell> obstacles = thoseIn(unwanted, bounds);
        if (obstacles.empty()) {
            rectangles.push_back(bounds);
            continue;
        }
        const Area part = partToCutOff(bounds, boundsOf(obstacles));
        const std::span<Cell> wantedThere = thoseIn(wanted, part);
        const std::span<Cell> obstaclesThere = thoseIn(obstacles, part);
        parts.emplace_back(wanted.subspan(wantedThere.size()), obstacles.subspan(obstaclesThere.size()));
        parts.emplace_back(wantedThere, obstaclesThere);
    }
    return rectangles;
}

std::vector<Area> coverWithRuns(Area area, const EffectAt& effectAt)
{
    auto covered = Grid<std::uint8_t>::filled(area.width(), area.height());
    const auto isLeft = [&](Cell cell) {
        return area.contains(cell) && covered[cell - area.min] == 0 && effectAt(cell) == CellEffect::Wanted;
    };
    const auto runFrom = [&](Cell start, Cell step) {
        Area run{start, start};
        while (isLeft(run.max + step))
            run.max = run.max + step;
        return run;
    };
    std::vector<Area> runs;
    for (const Cell start : area) {
        if (!isLeft(start))
            continue;
        const Area across = runFrom(start, {1, 0});
        const Area down = runFrom(start, {0, 1});
        runs.push_back(across.cellCount() >= down.cellCount() ? across : down);
        for (const Cell cell : runs.back())
            covered[cell - area.min] = 1;
    }
    return runs;
}

} // namespace steading
