#include "game/worldgen/lands/water_map.h"

#include "game/worldgen/lands/blur.h"
#include "game/worldgen/noise.h"

#include <cstdlib>
#include <limits>

namespace steading {
namespace {

/// How far from its shore a water marks the land itself, in cells.
constexpr int markedReach = 7;
constexpr int unmarked = 4096 * fine;

/// The nearest of the eight steps, so that a fall's lip lies along the grid or across it, and is drawn clean.
Cell downstreamAt(const std::vector<Fine>& course, int index)
{
    const Fine from = course[static_cast<std::size_t>(std::max(index - 3, 0))];
    const Fine to = course[std::min(static_cast<std::size_t>(index) + 3, course.size() - 1)];
    const auto signOf = [](int along, int across) {
        return 5 * std::abs(along) < 4 * std::abs(across) ? 0 : along < 0 ? -1 : 1;
    };
    return Cell::at(signOf(to.x - from.x, to.y - from.y), signOf(to.y - from.y, to.x - from.x));
}

/// The level of a brook at a corner beside one of its points. Near a fall, that depends on which side of the lip it is.
int levelBeside(const Brook& brook, int index, Cell corner)
{
    constexpr int nearFall = 7;
    for (const auto [at, drop] : brook.falls) {
        if (std::abs(at - index) > nearFall)
            continue;
        const Cell step = downstreamAt(brook.course, at);
        const Cell way = corner - brook.course[static_cast<std::size_t>(at)].cell();
        // The lip is worn back unevenly, and most in the middle.
        const int aside = way.x * step.y - way.y * step.x;
        const int worn =
            noise(static_cast<std::uint64_t>(drop), Cell::at(aside + 16 * at, 0), 7) * 3 - aside * aside * 36;
        const int past = way.x * step.x + way.y * step.y + std::clamp(worn / (unit * 2 / 3), -2, 1);
        // The water bends over the lip, and then falls sheer.
        return brook.levelAt(at) + (past < 0 ? drop : past == 0 ? drop * 3 / 4 : 0);
    }
    return brook.levelAt(index);
}

/// One sweep of a chamfer distance, forwards or backwards, which carries each shore's level along with it.
void sweep(WaterMap& map, int way)
{
    constexpr std::array<std::pair<Cell, int>, 8> behind{{{{-1, 0}, 16},
                                                          {{0, -1}, 16},
                                                          {{-1, -1}, 23},
                                                          {{1, -1}, 23},
                                                          {{-2, -1}, 36},
                                                          {{2, -1}, 36},
                                                          {{-1, -2}, 36},
                                                          {{1, -2}, 36}}};
    const Cell last = map.toShore.area().max;
    for (const Cell counted : map.toShore.area()) {
        const Cell corner = way > 0 ? counted : last - counted;
        int& distance = map.toShore[corner];
        if (distance < 2 * fine)
            continue;
        for (const auto& [step, length] : behind) {
            const Cell from = corner + Cell::at(step.x * way, step.y * way);
            if (map.toShore.contains(from) && map.toShore[from] + length < distance) {
                distance = map.toShore[from] + length;
                map.level[corner] = map.level[from];
            }
        }
    }
}

} // namespace

int Mere::toShore(Cell corner) const
{
    constexpr int leastWithIslands = 15;
    const Cell way = corner - middle;
    const int norm = squareRoot(std::int64_t{squaredDistance({}, grain)} * fine * fine);
    const int along = (way.x * grain.x + way.y * grain.y) * fine * fine / norm * breadth / length;
    const int across = (way.x * grain.y - way.y * grain.x) * fine * fine / norm;
    const int bent =
        std::clamp(fractalNoise(seed, corner, 10 + breadth), -unit / 2, unit * 3 / 4) * breadth * fine * 5 / (6 * unit);
    const int outline = squareRoot(along * along + across * across) - breadth * fine + bent;
    if (breadth < leastWithIslands)
        return outline;
    const int island = (fractalNoise(seed + 4, corner, 24) - 430) * fine / 36;
    // Clear of the shore and of the middle, so that they block no stream's mouth.
    return std::max(outline, std::min(island, -outline - 5 * fine));
}

int Brook::levelAt(int index) const
{
    int level = mouthLevel;
    for (const Fall& fall : falls)
        level += index < fall.at ? fall.drop : 0;
    return level;
}

int Brook::halfWidthAt(int index) const
{
    constexpr int estuaryLength = 56;
    const int count = static_cast<int>(course.size());
    const int usual = firstHalfWidth + (lastHalfWidth - firstHalfWidth) * index / count;
    int pool = 0;
    for (const Fall& fall : falls)
        pool =
            std::max(pool, std::min(ramp(index, fall.at, fall.at + 4), unit - ramp(index, fall.at + 4, fall.at + 12)));
    return usual + pool * (fine + usual / 4) / unit + flare * ramp(index, count - estuaryLength, count) / unit;
}

int Brook::toNearestFall(int index) const
{
    int nearest = std::numeric_limits<int>::max();
    for (const Fall& fall : falls)
        nearest = std::min(nearest, std::abs(fall.at - index));
    return nearest;
}

WaterMap::WaterMap(int corners)
    : toShore(Grid<int>::filled(corners, corners, unmarked)), level(Grid<int>::filled(corners, corners)),
      kind(Grid<Terrain>::filled(corners, corners, Terrain::Lake))
{
}

void WaterMap::mark(Cell corner, int distance, int waterLevel, Terrain water)
{
    if (distance >= toShore[corner] || distance > markedReach * fine)
        return;
    toShore[corner] = distance;
    level[corner] = waterLevel;
    kind[corner] = water;
}

void WaterMap::add(const Mere& mere)
{
    for (const Cell corner : Area::around(mere.middle, mere.reach() + 2 * markedReach).within(toShore.area()))
        mark(corner, mere.toShore(corner), mere.level, Terrain::Lake);
}

void WaterMap::add(const Brook& brook)
{
    for (int index = 0; index < std::ssize(brook.course); ++index) {
        const Fine point = brook.course[static_cast<std::size_t>(index)];
        const int halfWidth = brook.halfWidthAt(index);
        for (const Cell corner : Area::around(point.cell(), halfWidth / fine + markedReach).within(toShore.area())) {
            const int dx = corner.x * fine - point.x;
            const int dy = corner.y * fine - point.y;
            const int limit = std::min(toShore[corner], markedReach * fine) + halfWidth;
            if (limit > 0 && dx * dx + dy * dy < limit * limit)
                mark(corner, squareRoot(dx * dx + dy * dy) - halfWidth, levelBeside(brook, index, corner),
                     Terrain::River);
        }
    }
}

void WaterMap::addSea(const Grid<int>& toSea)
{
    for (const Cell corner : toShore.area()) {
        mark(corner, toSea[corner], 0, Terrain::Sea);
        kind[corner] = toSea[corner] < 0 ? Terrain::Sea : kind[corner];
    }
}

void WaterMap::spread()
{
    sweep(*this, 1);
    sweep(*this, -1);
    // The further from water, the wider the slope from one level to the next: a cliff beside a fall eases into a
    // hillside.
    struct Easing {
        int radius, from, to;
    };
    Grid<int> soft = level;
    for (const auto [radius, from, to] : {Easing{1, 2, 5}, Easing{4, 5, 13}, Easing{12, 12, 32}}) {
        blur(soft, radius);
        for (const Cell corner : level.area())
            level[corner] += (soft[corner] - level[corner]) * ramp(toShore[corner], from * fine, to * fine) / unit;
    }
}

} // namespace steading
