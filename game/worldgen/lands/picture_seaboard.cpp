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
constexpr int roomEnough = unit * 97 / 100;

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

/// How far a corner is outside a rough circle, like `WaterMap::toShore`.
int outsideCircle(Cell corner, Cell middle, int radius)
{
    return squareRoot(std::int64_t{squaredDistance(corner, middle)} * fine * fine) - radius * fine +
           fractalNoise(1, corner, 40) * 7 * fine / unit;
}

/// The share of land in the wide surroundings of each corner, up to `unit`.
Grid<int> roomOf(const Grid<int>& toSea)
{
    Grid<int> room = toSea;
    for (const Cell corner : room.area())
        room[corner] = toSea[corner] > 0 && room.area().grown(-4).contains(corner) ? unit : 0;
    blur(room, 22);
    return room;
}

/// Where the sea meets no edge of the map, so that no ship could come, a bay opens at the lowest.
void openToShips(Grid<int>& toSea, const Grid<int>& relief)
{
    constexpr int radius = 44;
    Cell lowest;
    for (const Cell corner : relief.area()) {
        if (relief.area().grown(-1).contains(corner))
            continue;
        if (toSea[corner] < -4 * fine)
            return;
        lowest = relief[corner] < relief[lowest] ? corner : lowest;
    }
    for (const Cell corner : Area::around(lowest, 2 * radius).within(toSea.area()))
        toSea[corner] = std::min(toSea[corner], outsideCircle(corner, lowest, radius));
}

/// Where no land is wide enough for a town, the widest is made so.
void makeRoomToLive(Grid<int>& toSea)
{
    constexpr int radius = 58;
    const Grid<int> room = roomOf(toSea);
    if (std::ranges::max(room.cells) >= roomEnough)
        return;
    Cell widest = room.area().centre();
    for (const Cell corner : room.area().grown(-radius - 16))
        widest = room[corner] > room[widest] ? corner : widest;
    for (const Cell corner : Area::around(widest, 2 * radius).within(toSea.area()))
        toSea[corner] = std::max(toSea[corner], -outsideCircle(corner, widest, radius));
}

/// The lowest way to the open sea, from the place on wide land whose way is longest.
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
    const Grid<int> room = roomOf(toSea);
    Cell source = open.top().second;
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        source = room[cornerOf(node)] >= roomEnough && ways[node].steps > ways[source].steps ? node : source;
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
    openToShips(seaboard.toSea, *plan.heightmap);
    makeRoomToLive(seaboard.toSea);
    seaboard.river = smoothCourse(longestValley(seaboard.toSea, *plan.heightmap));
    seaboard.harbour = seaboard.river.back().cell();
    return seaboard;
}

} // namespace steading
