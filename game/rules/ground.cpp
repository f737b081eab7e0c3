#include "game/rules/ground.h"

#include <xxhash.h>

namespace steading {
namespace {

template <Flat T>
std::uint64_t digestOf(const std::vector<T>& values, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(values.data(), values.size() * sizeof(T), seed);
}

template <class T>
bool isEmptyOrSized(const Grid<T>& grid, int width, int height)
{
    return grid == Grid<T>{} ||
           (grid.width == width && grid.height == height && std::ssize(grid.cells) == width * height);
}

Result<> checkWaters(const Ground& ground)
{
    const auto onMap = [&](Cell cell) { return ground.cells.contains(cell); };
    if (!isEmptyOrSized(ground.waterLevels, ground.corners.width, ground.corners.height) ||
        !isEmptyOrSized(ground.outbound, ground.cells.width, ground.cells.height))
        return Error{"the ground's cells do not match its size"};
    const auto staysOnMap = [&](const std::vector<Cell>& course) { return std::ranges::all_of(course, onMap); };
    const auto fallsOnMap = [&](const Waterfall& fall) { return onMap(fall.lip) && onMap(fall.foot); };
    if (!staysOnMap(ground.river) || !std::ranges::all_of(ground.streams, staysOnMap) ||
        !std::ranges::all_of(ground.falls, fallsOnMap))
        return Error{"the river runs off the map"};
    return {};
}

} // namespace

std::uint64_t digestOf(const Ground& ground)
{
    std::uint64_t digest = digestOf(ground.river, digestOf(ground.corners.cells, digestOf(ground.cells.cells, 0)));
    const auto add = [&](const auto& values) { digest = values.empty() ? digest : digestOf(values, digest); };
    add(ground.waterLevels.cells);
    std::ranges::for_each(ground.streams, add);
    add(ground.falls);
    add(ground.outbound.cells);
    return digest + (ground.hasSea ? 1 : 0);
}

Result<> checkGround(const Ground& ground)
{
    constexpr int longestSide = 2048;
    const int width = ground.cells.width;
    const int height = ground.cells.height;
    if (width < 1 || height < 1 || width > longestSide || height > longestSide)
        return Error{"the ground has an impossible size"};
    if (std::ssize(ground.cells.cells) != width * height || ground.corners.width != width + 1 ||
        ground.corners.height != height + 1 || std::ssize(ground.corners.cells) != (width + 1) * (height + 1))
        return Error{"the ground's cells do not match its size"};
    for (const Land& land : ground.cells.cells)
        if (indexOf(land.terrain) >= enumSize<Terrain> || land.woodland > 100 || land.soil > 100)
            return Error{"the ground has an unknown kind of land"};
    return checkWaters(ground);
}

} // namespace steading
