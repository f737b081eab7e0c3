#include "game/rules/ground.h"

#include <xxhash.h>

namespace steading {
namespace {

template <Flat T>
std::uint64_t digestOf(const std::vector<T>& values, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(values.data(), values.size() * sizeof(T), seed);
}

} // namespace

std::uint64_t digestOf(const Ground& ground)
{
    return digestOf(ground.river, digestOf(ground.corners.cells, digestOf(ground.cells.cells, 0)));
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
    for (const Cell cell : ground.river)
        if (!ground.cells.contains(cell))
            return Error{"the river runs off the map"};
    return {};
}

} // namespace steading
