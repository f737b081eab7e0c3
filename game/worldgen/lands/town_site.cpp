#include "game/worldgen/lands/town_site.h"

#include "game/worldgen/noise.h"

#include <cstdlib>
#include <limits>

namespace steading {
namespace {

/// How many steps of two cells can be taken in all on the rays from a place, before each meets water or a slope.
int roomAround(const LandDraft& draft, const WaterMap& waters, Cell middle)
{
    constexpr int longestRay = 20;
    constexpr std::array<Cell, 16> rays{{{10, 0},
                                         {9, 4},
                                         {7, 7},
                                         {4, 9},
                                         {0, 10},
                                         {-4, 9},
                                         {-7, 7},
                                         {-9, 4},
                                         {-10, 0},
                                         {-9, -4},
                                         {-7, -7},
                                         {-4, -9},
                                         {0, -10},
                                         {4, -9},
                                         {7, -7},
                                         {9, -4}}};
    const auto heightOf = [&](Cell cell) {
        return waters.level[cell] + (draft.headlands.cells.empty() ? 0 : draft.headlands[cell]);
    };
    int room = 0;
    for (const Cell ray : rays) {
        for (int step = 1; step <= longestRay; ++step) {
            const Cell cell = middle + Cell::at(ray.x * step / 5, ray.y * step / 5);
            if (!waters.level.contains(cell) || waters.toShore[cell] < fine ||
                std::abs(heightOf(cell) - heightOf(middle)) > (1 + step) * heightPerCell / 6)
                break;
            // What is near counts for more.
            room += step <= 7 ? 3 : 1;
        }
    }
    return room;
}

} // namespace

Cell chooseTownSite(const LandDraft& draft, const WaterMap& waters)
{
    constexpr int furthest = 100;
    constexpr int fromTheShore = 17 * fine;
    std::pair best(std::numeric_limits<int>::max(), waters.level.area().centre());
    for (const Cell cell : Area::around(draft.haven, furthest).within(waters.level.area().grown(-28))) {
        if (cell.x % 2 != 0 || cell.y % 2 != 0 || waters.toShore[cell] < 6 * fine)
            continue;
        const int cost = 2 * std::abs(waters.toShore[cell] - fromTheShore) + waters.level[cell] / 2 +
                         12 * std::max(walkingDistance(cell, draft.haven) / 10, draft.havenReach) +
                         40 * std::max(13 * fine - waters.toShore[cell], 0) - 4 * roomAround(draft, waters, cell);
        best = std::min(best, std::pair(cost, cell));
    }
    return best.second;
}

void levelTownSite(WaterMap& waters, Cell centre)
{
    constexpr int levelWithin = 40;
    constexpr int reach = 80;
    constexpr int slopeLength = 24;
    std::pair nearest(std::numeric_limits<int>::max(), 0);
    std::vector<Cell> shores;
    for (const Cell corner : Area::around(centre, reach + slopeLength).within(waters.level.area())) {
        if (waters.toShore[corner] >= 0 || waters.toShore[corner] < -fine)
            continue;
        shores.push_back(corner);
        nearest = std::min(nearest, std::pair(squaredDistance(corner, centre), waters.level[corner]));
    }
    const int level = nearest.second;
    std::erase_if(shores, [&](Cell corner) { return waters.level[corner] == level; });
    for (const Cell corner : Area::around(centre, reach).within(waters.level.area())) {
        int toOther = slopeLength * slopeLength;
        for (const Cell shore : shores)
            toOther = std::min(toOther, squaredDistance(shore, corner));
        const int clear = ramp(squareRoot(std::int64_t{toOther} * fine * fine), 3 * fine, slopeLength * fine);
        const int near = unit - ramp(squareRoot(std::int64_t{squaredDistance(corner, centre)} * fine * fine),
                                     levelWithin * fine, reach * fine);
        if (waters.toShore[corner] > 0)
            waters.level[corner] += (level - waters.level[corner]) * clear / unit * near / unit;
    }
}

} // namespace steading
