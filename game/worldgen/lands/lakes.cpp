// Low, wooded country that ice has combed one way. A river strings the largest lakes together, each a step above the
// last, and the others drain into them. The town lies on the lowest, which boats reach by the river that leaves it.
#include "game/worldgen/lands/draft.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"

namespace steading {
namespace {

constexpr int lakeSpacing = 84;

/// Long, round-backed hills that lie along the grain.
int drumlinsAt(const TerrainPlan& plan, std::uint64_t seed, Cell grain, Cell corner)
{
    if (plan.heightmap)
        return (*plan.heightmap)[corner] * 20 * heightPerCell / unit;
    const int norm = squareRoot(squaredDistance({}, grain));
    const int along = (corner.x * grain.x + corner.y * grain.y) / norm;
    const int swell = fractalNoise(seed, corner, 44) + noise(seed + 4, Cell::at(along, 0), 60) / 4;
    const int peak = 5 * unit + 7 * ramp(noise(seed + 8, corner, 130), -200, 500);
    return ramp(swell, -450, 900) * peak / unit * heightPerCell / unit;
}

Mere mereOnRiver(const Brook& river, int index, Cell grain, RandomStream& random)
{
    const int breadth = random.between(21, 26);
    return {river.course[static_cast<std::size_t>(index)].cell(),
            breadth * 3 / 2,
            breadth,
            grain,
            river.levelAt(index),
            random.next()};
}

} // namespace

LandDraft draftLakes(const TerrainPlan& plan, unsigned threads)
{
    constexpr int highestStep = 22 * heightPerCell;
    RandomStream random = RandomStream::of(plan.seed, 72);
    const std::uint64_t seed = random.next();
    const Compass compass{plan.side, random.below(4) % 3};
    const Cell grain = compass.toMap(Cell::at(8, random.between(-5, 5))) - compass.toMap(Cell{});
    const int lowestLake = plan.side / 2 + random.between(20, 36);

    Brook river{windingCourse(seed + 16, compass, plan.side, plan.heightmap), fine * 5 / 2, fine * 9 / 2};
    for (int at = lowestLake - lakeSpacing / 2; at > 12 && river.levelAt(0) < highestStep; at -= lakeSpacing)
        river.falls.push_back({at, random.between(180, 280) * heightPerCell / 100});
    LandDraft draft{.drainage = Drainage(plan.side),
                    .haven = river.course[static_cast<std::size_t>(lowestLake)].cell(),
                    .havenReach = 62,
                    .hills =
                        mapped<int>(plan.side + 1, threads, [&](Cell at) { return drumlinsAt(plan, seed, grain, at); }),
                    .foothills = 20,
                    .treeLine = 60};
    draft.drainage.addBrook(river);
    for (int at = lowestLake % lakeSpacing; at < plan.side - 20; at += lakeSpacing)
        if (at > 20 && at != lowestLake + lakeSpacing) // the town needs that room
            draft.drainage.addMere(mereOnRiver(river, at, grain, random));

    // Room for the town, on one side of the lake's outflow.
    const Cell aside = Cell::at(random.chance(1, 2) ? 30 : -30, 40);
    draft.drainage.keepClear(compass.toMap(compass.fromMap(draft.haven) + aside), 38);
    const auto levelAt = [&](Cell cell) -> std::optional<int> {
        const int row = compass.fromMap(cell).y;
        const int fromRiver = squareRoot(squaredDistance(cell, river.course[static_cast<std::size_t>(row)].cell()));
        return river.levelAt(row) + std::min(fromRiver, 400) * heightPerCell / 26 +
               noise(seed + 12, cell, 90) * heightPerCell * 3 / (2 * unit);
    };
    sowMeres(draft.drainage, plan,
             {.spacing = 50,
              .leastBreadth = 6,
              .mostBreadth = 17,
              .clearance = 15,
              .stretch = 190,
              .grain = grain,
              .levelAt = levelAt},
             random);
    return draft;
}

} // namespace steading
