#include "game/worldgen/lands/blur.h"
#include "game/worldgen/lands/seaboard.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"

#include <queue>

#include <cstdlib>
#include <limits>

namespace steading {
namespace {

/// The river is sought on every fourth corner.
constexpr int stride = 4;

/// A picture of a real coast has a flat sea, and keeps its shore. Any other loses its lowest quarter.
int seaLevelOf(const Grid<int>& relief)
{
    constexpr int ripples = unit / 128;
    std::vector<int> levels = relief.cells;
    const auto quarter = levels.begin() + std::ssize(levels) / 4;
    std::ranges::nth_element(levels, quarter);
    const auto flat = std::ranges::count_if(levels, [](int level) { return level <= ripples; });
    return flat * 10 >= std::ssize(levels) ? ripples : *quarter;
}

/// The share of the sea in a corner's surroundings stands for its distance from the shore, which is near enough there.
Grid<int> toSeaOf(const TerrainPlan& plan, unsigned threads)
{
    const Grid<int>& relief = *plan.heightmap;
    const int seaLevel = seaLevelOf(relief);
    Grid<int> near = mapped<int>(relief.width, threads, [&](Cell at) { return relief[at] > seaLevel ? unit : -unit; });
    Grid<int> far = near;
    blur(near, 2);
    blur(far, 9);
    return mapped<int>(relief.width, threads, [&](Cell at) {
        const int away = std::max(near[at] > 0 ? far[at] : -far[at], 0) * 20 * fine / unit;
        return near[at] * (3 * fine + away) / unit;
    });
}

/// A picture with too little land gets an island round its highest ground, and one with no sea a bay at its edge.
void makeRoomToLive(Grid<int>& toSea, const Grid<int>& relief)
{
    constexpr int radius = 58;
    const auto fromCell = [](Cell corner, Cell middle) {
        return squareRoot(std::int64_t{squaredDistance(corner, middle)} * fine * fine) +
               fractalNoise(1, corner, 40) * 7 * fine / unit;
    };
    if (std::ranges::count_if(toSea.cells, [](int away) { return away > 18 * fine; }) < radius * radius) {
        Cell summit = relief.area().centre();
        for (const Cell corner : relief.area().grown(-radius - 16))
            summit = relief[corner] > relief[summit] ? corner : summit;
        for (const Cell corner : Area::around(summit, 2 * radius).within(toSea.area()))
            toSea[corner] = std::max(toSea[corner], radius * fine - fromCell(corner, summit));
    }
    if (std::ranges::min(toSea.cells) > -6 * fine)
        for (const Cell corner : Area::around({}, 2 * radius).within(toSea.area()))
            toSea[corner] = std::min(toSea[corner], fromCell(corner, {}) - radius * fine);
}

/// The lowest way to the open sea, from the place whose way is longest.
std::vector<Cell> longestValley(const Grid<int>& toSea, const Grid<int>& relief)
{
    struct Way {
        int cost = std::numeric_limits<int>::max();
        int steps = 0;
        Cell next;
    };
    const auto cornerOf = [](Cell node) { return Cell::at(node.x * stride, node.y * stride); };
    auto ways = Grid<Way>::filled(toSea.width / stride + 1, toSea.width / stride + 1);
    std::priority_queue<std::pair<int, Cell>, std::vector<std::pair<int, Cell>>, std::greater<>> open;
    // Boats can come only to a sea that meets the edge of the map, so any other costs more than the longest way.
    constexpr int landlocked = 1 << 26;
    for (const Cell node : ways.area()) {
        if (toSea[cornerOf(node)] < -2 * fine) {
            ways[node] = {ways.area().grown(-1).contains(node) ? landlocked : 0, 0, node};
            open.emplace(ways[node].cost, node);
        }
    }
    Cell source = open.top().second;
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        source = cost == ways[node].cost && ways[node].steps > ways[source].steps ? node : source;
        for (const Cell step : neighbourSteps) {
            const Cell to = node + step;
            if (cost != ways[node].cost || !ways.contains(to))
                continue;
            const bool atSea = toSea[cornerOf(to)] < -2 * fine && ways[node].steps == 0;
            const int further = cost + (atSea ? 1 : (40 + relief[cornerOf(to)]) * walkingDistance({}, step));
            if (further < ways[to].cost) {
                ways[to] = {further, atSea ? 0 : ways[node].steps + 1, node};
                open.emplace(further, to);
            }
        }
    }
    std::vector<Cell> valley{cornerOf(source)};
    for (Cell node = source; ways[node].steps > 0; node = ways[node].next)
        valley.push_back(cornerOf(ways[node].next));
    return valley;
}

/// With a point to a cell, and its corners rounded off.
std::vector<Fine> smoothCourse(const std::vector<Cell>& valley)
{
    constexpr int smoothing = 7;
    const int last = (static_cast<int>(valley.size()) - 1) * stride;
    std::vector<Fine> course;
    for (int index = 0; index <= last + smoothing; ++index) {
        Fine sum;
        for (int near = index - smoothing; near <= index + smoothing; ++near) {
            const Cell corner = valley[static_cast<std::size_t>(std::clamp(near, 0, last) / stride)];
            sum = {sum.x + corner.x * fine, sum.y + corner.y * fine};
        }
        course.push_back({sum.x / (2 * smoothing + 1), sum.y / (2 * smoothing + 1)});
    }
    return course;
}

} // namespace

Seaboard seaboardOfPicture(const TerrainPlan& plan, unsigned threads)
{
    Seaboard seaboard{.toSea = toSeaOf(plan, threads), .headlands = Grid<int>::filled(plan.side + 1, plan.side + 1)};
    makeRoomToLive(seaboard.toSea, *plan.heightmap);
    seaboard.river = smoothCourse(longestValley(seaboard.toSea, *plan.heightmap));
    seaboard.harbour = seaboard.river.back().cell();
    return seaboard;
}

} // namespace steading
