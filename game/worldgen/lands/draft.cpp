#include "game/worldgen/lands/draft.h"

#include <algorithm>

namespace steading {
namespace {

Mere drawMere(const TerrainPlan& plan, const MereSowing& sowing, Area square, RandomStream& random)
{
    const auto drawCell = [&] {
        const int x = random.between(square.min.x, square.max.x);
        return Cell::at(x, random.between(square.min.y, square.max.y));
    };
    Mere mere{.middle = drawCell()};
    for (int tries = plan.heightmap ? 8 : 0; tries > 0; --tries)
        if (const Cell other = drawCell(); (*plan.heightmap)[other] < (*plan.heightmap)[mere.middle])
            mere.middle = other;
    mere.breadth = random.between(sowing.leastBreadth, sowing.mostBreadth);
    mere.length = mere.breadth * random.between((200 + sowing.stretch) / 3, sowing.stretch) / 100;
    const int skew = random.between(-3, 3);
    mere.grain = Cell::at(8 * sowing.grain.x - skew * sowing.grain.y, 8 * sowing.grain.y + skew * sowing.grain.x);
    mere.seed = random.next();
    return mere;
}

} // namespace

void sowMeres(Drainage& drainage, const TerrainPlan& plan, const MereSowing& sowing, RandomStream& random)
{
    constexpr int triesInASquare = 10;
    const Area inland = Area{{0, 0}, Cell::at(plan.side, plan.side)}.grown(-sowing.leastBreadth - 6);
    const int across = std::max(plan.side / sowing.spacing, 1);
    const Area places{{0, 0}, Cell::at(across - 1, across - 1)};
    const auto cornerOf = [&](Cell place) {
        return Cell::at(place.x * plan.side / across, place.y * plan.side / across);
    };
    const auto squareAt = [&](Cell place) {
        return Area{cornerOf(place), cornerOf(place + Cell{1, 1})}.within(inland);
    };
    // Outwards from the river, so that each finds water near by, and streams stay short.
    std::vector<std::pair<int, Cell>> order;
    for (const Cell place : places) {
        const auto away = [middle = squareAt(place).centre()](Cell cell) { return squaredDistance(cell, middle); };
        order.emplace_back(away(std::ranges::min(drainage.river(), {}, away)), place);
    }
    std::ranges::sort(order);

    for (const auto& [away, place] : order) {
        for (int tries = 0; tries < triesInASquare; ++tries) {
            Mere mere = drawMere(plan, sowing, squareAt(place), random);
            const std::optional<int> level = sowing.levelAt(mere.middle);
            mere.level = level.value_or(0);
            if (level && drainage.addTributary(mere, sowing.clearance))
                break;
        }
    }
}

std::vector<Brook::Fall> staircase(int lowest, int spacing, int usualDrop, int total, RandomStream& random)
{
    constexpr int nearTheEdge = 12;
    std::vector<Brook::Fall> falls;
    for (int at = lowest; at > nearTheEdge && total >= usualDrop;) {
        // The lowest is the town's own, and the finest.
        const int drop = usualDrop * (falls.empty() ? 130 : random.between(70, 120)) / 100;
        falls.push_back({at, drop});
        total -= drop;
        at -= spacing * random.between(80, 120) / 100;
        spacing += std::ssize(falls) >= 3 ? spacing / 3 : 0;
    }
    return falls;
}

} // namespace steading
