#include "game/worldgen/lands/fairways.h"

#include "game/worldgen/noise.h"
#include "game/worldgen/waters.h"

#include <queue>

#include <cstdlib>
#include <limits>
#include <utility>

namespace steading {
namespace {

/// Which way the water's surface slopes down in a cell, and how much.
Cell downhillAt(const Ground& ground, Cell cell)
{
    const auto level = [&](int x, int y) { return waterLevelAt(ground, cell + Cell::at(x, y)); };
    return Cell::at((level(0, 0) + level(0, 1) - level(1, 0) - level(1, 1)) / 2,
                    (level(0, 0) + level(1, 0) - level(0, 1) - level(1, 1)) / 2);
}

Waterfall fallOver(const Ground& ground, const std::vector<Cell>& face)
{
    Point middle;
    Point downhill;
    Area bounds{face.front(), face.front()};
    std::pair levels(std::numeric_limits<Height>::max(), Height{0});
    for (const Cell cell : face) {
        middle = {middle.x + cell.x, middle.y + cell.y};
        downhill = {downhill.x + downhillAt(ground, cell).x, downhill.y + downhillAt(ground, cell).y};
        bounds = {Area::between(bounds.min, cell).min, Area::between(bounds.max, cell).max};
        for (const Cell corner : Area{cell, cell + Cell{1, 1}})
            levels = {std::min(levels.first, waterLevelAt(ground, corner)),
                      std::max(levels.second, waterLevelAt(ground, corner))};
    }
    const int count = static_cast<int>(face.size());
    const Cell centre = Cell::at((middle.x + count / 2) / count, (middle.y + count / 2) / count);
    const auto signOf = [](int along, int across) {
        return 2 * std::abs(along) < std::abs(across) ? 0 : along < 0 ? -1 : 1;
    };
    const Cell step = Cell::at(signOf(downhill.x, downhill.y), signOf(downhill.y, downhill.x));
    const auto onMap = [&](Cell cell) { return ground.cells.contains(cell) ? cell : centre; };
    return {onMap(centre - step - step), onMap(centre + step), static_cast<Height>(levels.second - levels.first),
            static_cast<std::int16_t>(1 + squareRoot(squaredDistance(bounds.min, bounds.max)))};
}

} // namespace

Grid<std::uint8_t> chartOutbound(const Ground& ground, const Grid<int>& toShore)
{
    constexpr int byRiver = 1 << 24;
    const auto floats = [&](Cell cell) {
        return ground.cells.contains(cell) && isWater(ground.cells[cell].terrain) && waterLevelAt(ground, cell) == 0;
    };
    const auto costAt = [&](Cell cell) { return 2 + std::clamp(toShore[cell] + 5 * fine, 0, 5 * fine) / 4; };
    auto outbound = Grid<std::uint8_t>::filled(ground.cells.width, ground.cells.height, Ground::noBoats);
    auto costs = Grid<int>::filled(outbound.width, outbound.height, std::numeric_limits<int>::max());
    std::priority_queue<std::pair<int, Cell>, std::vector<std::pair<int, Cell>>, std::greater<>> open;
    const auto reach = [&](Cell cell, int cost, std::size_t step) {
        if (cost >= costs[cell])
            return;
        costs[cell] = cost;
        outbound[cell] = static_cast<std::uint8_t>(step);
        open.emplace(cost, cell);
    };
    for (const Cell cell : outbound.area())
        if (!outbound.area().grown(-1).contains(cell) && floats(cell))
            reach(cell, (ground.cells[cell].terrain == Terrain::Sea ? 0 : byRiver) + 400 * costAt(cell),
                  Ground::offTheMap);
    while (!open.empty()) {
        const auto [cost, cell] = open.top();
        open.pop();
        for (std::size_t step = 0; step < neighbourSteps.size() && cost == costs[cell]; ++step)
            if (const Cell from = cell - neighbourSteps[step];
                floats(from) && floats({from.x, cell.y}) && floats({cell.x, from.y}))
                reach(from, cost + costAt(from) * walkingDistance(from, cell), step);
    }
    return outbound;
}

std::vector<Waterfall> findFalls(const Ground& ground)
{
    std::vector<Waterfall> falls;
    auto seen = Grid<std::uint8_t>::filled(ground.cells.width, ground.cells.height);
    const auto isNew = [&](Cell cell) { return isWaterfall(ground, cell) && std::exchange(seen[cell], 1) == 0; };
    for (const Cell first : seen.area()) {
        if (!isNew(first))
            continue;
        std::vector<Cell> face{first};
        for (std::size_t next = 0; next < face.size(); ++next)
            for (const Cell cell : Area::around(face[next], 2).within(seen.area()))
                if (isNew(cell))
                    face.push_back(cell);
        if (const Waterfall fall = fallOver(ground, face); fall.drop >= heightPerCell / 2)
            falls.push_back(fall);
    }
    return falls;
}

} // namespace steading
