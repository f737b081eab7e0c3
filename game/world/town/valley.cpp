#include "game/world/town/valley.h"

#include "game/world/queries.h"

namespace steading {

bool hasLode(const World& world, MineralKind mineral)
{
    return std::ranges::count(world.state.valley.lodes, mineral, &Lode::mineral) > 0;
}

const Lode* nearestLode(const World& world, MineralKind mineral, Cell from)
{
    const Lode* nearest = nullptr;
    for (const Lode& lode : world.state.valley.lodes)
        if (lode.mineral == mineral &&
            (!nearest || squaredDistance(from, lode.middle) < squaredDistance(from, nearest->middle)))
            nearest = &lode;
    return nearest;
}

bool touchesLode(const World& world, Area area)
{
    return std::ranges::any_of(world.state.valley.lodes, [&](const Lode& lode) {
        const Cell closest{std::clamp(lode.middle.x, area.min.x, area.max.x),
                           std::clamp(lode.middle.y, area.min.y, area.max.y)};
        return liesOn(*world.rules, lode, closest);
    });
}

std::vector<Cell> cellsOfLodes(const World& world, MineralKind mineral, Cell from)
{
    std::vector<Cell> cells;
    for (const Lode& lode : world.state.valley.lodes) {
        if (lode.mineral != mineral)
            continue;
        for (const Cell cell : Area::around(lode.middle, world.rules->valley.lodeRadius).within(mapArea(world)))
            if (liesOn(*world.rules, lode, cell))
                cells.push_back(cell);
    }
    std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair(squaredDistance(from, cell), cell); });
    return cells;
}

} // namespace steading
