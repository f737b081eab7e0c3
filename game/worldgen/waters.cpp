#include "game/worldgen/waters.h"

#include "game/base/system/parallel.h"
#include "game/worldgen/noise.h"

#include <limits>

namespace steading {
namespace {

constexpr int farAway = 72 * fine;

std::vector<Fine> riverCourse(std::uint64_t seed, const Grid<int>& relief, bool followLowGround)
{
    constexpr int smoothing = 8;
    const int side = relief.width;
    const bool sideways = scramble(seed) % 2 == 0;
    const std::vector<int> low = followLowGround ? lowestWay(relief, sideways) : std::vector<int>();
    std::vector<Fine> course;
    for (int row = 0; row < side; ++row) {
        int column = 0;
        for (int near = row - smoothing; near <= row + smoothing; ++near) {
            const Cell along = Cell::at(near, 0);
            column += noise(seed + 1, along, 44) * 12 * fine / unit;
            column += followLowGround ? low[static_cast<std::size_t>(std::clamp(near, 0, side - 1))] * fine
                                      : side * fine / 2 + noise(seed + 2, along, 150) * 46 * fine / unit;
        }
        column /= 2 * smoothing + 1;
        course.push_back(sideways ? Fine{row * fine, column} : Fine{column, row * fine});
    }
    if (scramble(seed + 1) % 2 == 0)
        std::ranges::reverse(course);
    return course;
}

/// Shares an area out among the threads, in bands of rows.
void inBands(Area area, unsigned threads, const std::function<void(Area)>& work)
{
    constexpr int rows = 16;
    parallelFor(static_cast<std::size_t>((area.height() + rows - 1) / rows), threads, [&](std::size_t band) {
        const int top = area.min.y + static_cast<int>(band) * rows;
        work(Area{Cell::at(area.min.x, top), Cell::at(area.max.x, top + rows - 1)}.within(area));
    });
}

/// A line of water, whose half-width goes from `first` to `last`.
struct Channel {
    std::vector<Fine> course;
    int first = 0;
    int last = 0;
    int reach = 0; ///< In cells.
};

/// Lowers `toShore` around a channel.
void carveBand(Grid<int>& toShore, const Channel& channel, Area band)
{
    const auto& [course, first, last, reach] = channel;
    for (std::size_t i = 0; i < course.size(); ++i) {
        const Fine point = course[i];
        const int halfWidth = first + (last - first) * static_cast<int>(i) / static_cast<int>(course.size());
        const Area near = Area::around(point.cell(), reach);
        if (near.max.y < band.min.y || near.min.y > band.max.y)
            continue;
        for (const Cell corner : near.within(band)) {
            const int dx = corner.x * fine - point.x;
            const int dy = corner.y * fine - point.y;
            int& distance = toShore[corner];
            if (const int limit = distance + halfWidth; limit > 0 && dx * dx + dy * dy < limit * limit)
                distance = squareRoot(dx * dx + dy * dy) - halfWidth;
        }
    }
}

void carve(Grid<int>& toShore, const Channel& channel, unsigned threads)
{
    inBands(toShore.area(), threads, [&](Area band) { carveBand(toShore, channel, band); });
}

void addLake(Waters& waters, RandomStream& random, const Grid<int>& relief, unsigned threads)
{
    constexpr int margin = 20;
    constexpr int longestStream = 75;
    std::pair best(std::numeric_limits<int>::max(), Cell{});
    for (int attempt = 0; attempt < 12; ++attempt) {
        const int x = random.between(margin, relief.width - margin);
        const Cell cell = Cell::at(x, random.between(margin, relief.height - margin));
        const bool crowded = waters.toRiver[cell] < 30 * fine || waters.toStillWater[cell] < 45 * fine;
        best = std::min(best, std::pair(relief[cell] + (crowded ? 8 * unit : 0), cell));
    }
    const Cell middle = best.second;
    const int radius = random.between(8, 16) * fine;
    const std::uint64_t seed = random.next();
    inBands(Area::around(middle, (farAway + 2 * radius) / fine).within(relief.area()), threads, [&](Area band) {
        for (const Cell corner : band) {
            const int distance = squareRoot(std::int64_t{squaredDistance(middle, corner)} * fine * fine) - radius;
            int& toShore = waters.toStillWater[corner];
            toShore = std::min(toShore, distance + fractalNoise(seed, corner, 26) * radius * 2 / (3 * unit));
        }
    });
    const Cell mouth = std::ranges::min(waters.river, {}, [&](Cell cell) { return squaredDistance(cell, middle); });
    if (squaredDistance(middle, mouth) < longestStream * longestStream)
        carve(waters.toStillWater, {streamCourse(seed, middle, mouth), fine * 5 / 4, fine * 7 / 4, farAway / fine + 2},
              threads);
}

} // namespace

std::vector<int> lowestWay(const Grid<int>& relief, bool sideways)
{
    const int side = relief.width;
    const int margin = side / 6;
    auto cost = Grid<int>::filled(side, side, std::numeric_limits<int>::max() / 2);
    const auto cheapest = [&](int near, int row) {
        return std::ranges::min({near, near - 1, near + 1}, {},
                                [&](int column) { return cost[Cell::at(column, row)]; });
    };
    for (int row = 0; row < side; ++row)
        for (int column = margin; column < side - margin; ++column)
            cost[Cell::at(column, row)] = relief[sideways ? Cell::at(row, column) : Cell::at(column, row)] +
                                          (row > 0 ? cost[Cell::at(cheapest(column, row - 1), row - 1)] : 0);
    std::vector<int> columns(static_cast<std::size_t>(side));
    int column = side / 2;
    for (int other = margin; other < side - margin; ++other)
        column = cost[Cell::at(other, side - 1)] < cost[Cell::at(column, side - 1)] ? other : column;
    for (int row = side - 1; row >= 0; --row)
        columns[static_cast<std::size_t>(row)] = column = cheapest(column, row);
    return columns;
}

std::vector<Fine> streamCourse(std::uint64_t seed, Cell from, Cell to)
{
    const int length = std::max(squareRoot(squaredDistance(from, to)), 1);
    std::vector<Fine> course;
    for (int step = 0; step <= length; ++step) {
        const int aside = noise(seed, Cell::at(step, 0), 22) * std::min({step, length - step, 7}) * fine / unit;
        course.push_back({from.x * fine + ((to.x - from.x) * step * fine + (to.y - from.y) * aside) / length,
                          from.y * fine + ((to.y - from.y) * step * fine - (to.x - from.x) * aside) / length});
    }
    return course;
}

Waters layWaters(std::uint64_t seed, const Grid<int>& relief, bool followLowGround, int lakes, unsigned threads)
{
    Waters waters;
    waters.toRiver = waters.toStillWater = Grid<int>::filled(relief.width, relief.height, farAway);
    const std::vector<Fine> course = riverCourse(seed, relief, followLowGround);
    carve(waters.toRiver, {course, fine * 7 / 2, fine * 11 / 2, farAway / fine + 6}, threads);
    const Area cells{{0, 0}, Cell::at(relief.width - 2, relief.height - 2)};
    for (const Fine point : course)
        if (cells.contains(point.cell()))
            waters.river.push_back(point.cell());
    RandomStream random = RandomStream::of(seed, 0);
    for (int lake = 0; lake < lakes; ++lake)
        addLake(waters, random, relief, threads);
    return waters;
}

} // namespace steading
