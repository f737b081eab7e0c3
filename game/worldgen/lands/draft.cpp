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
    std::vector<Area> squares;
    for (const Cell place : places)
        squares.push_back(Area{cornerOf(place), cornerOf(place + Cell{1, 1})}.within(inland));
    // Outwards from the river, so that each finds water near by, and streams stay short.
    Ground courses;
    drainage.writeCourses(courses);
    const auto rank = [&](Area square) {
        const auto away = [&](Cell cell) { return squaredDistance(cell, square.centre()); };
        return std::pair(away(std::ranges::min(courses.river, {}, away)), square.min);
    };
    std::vector<std::pair<std::pair<int, Cell>, Cell>> order;
    for (const Area square : squares)
        order.emplace_back(rank(square), square.max);
    std::ranges::sort(order);

    for (const auto& [ranked, last] : order) {
        for (int tries = 0; tries < triesInASquare; ++tries) {
            Mere mere = drawMere(plan, sowing, {ranked.second, last}, random);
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
