// A glen between ridges. Its river comes down a stair of falls, and becks come down to it from tarns in the hills. The
// town lies under the lowest fall, where the boats must stop.
#include "game/worldgen/lands/draft.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"

#include <cstdlib>

namespace steading {
namespace {

int fellsAt(const TerrainPlan& plan, std::uint64_t seed, Cell corner)
{
    constexpr int peak = 28;
    if (plan.heightmap)
        return (*plan.heightmap)[corner] * peak * heightPerCell / unit;
    const int mass = unit / 4 + ramp(fractalNoise(seed, corner, 120), -500, 700) * 3 / 4;
    const int ridge = unit - std::abs(fractalNoise(seed + 4, corner, 74));
    return mass * (unit / 3 + ridge * ridge * 2 / (3 * unit)) / unit * peak * heightPerCell / unit;
}

} // namespace

LandDraft draftHighlands(const TerrainPlan& plan, unsigned threads)
{
    RandomStream random = RandomStream::of(plan.seed, 71);
    const std::uint64_t seed = random.next();
    // Never northwards, where the falls would turn their backs on the opening view.
    const Compass compass{plan.side, random.below(4) % 3};
    const int lowestFall = plan.side / 2 + random.between(-4, 12);
    Brook river{windingCourse(seed + 16, compass, plan.side, plan.heightmap), fine * 5 / 2, fine * 11 / 2};
    river.falls = staircase(lowestFall, 32, heightPerCell * 7 / 2, 36 * heightPerCell, random);

    LandDraft draft{.drainage = Drainage(plan.side),
                    .haven = river.course[static_cast<std::size_t>(lowestFall) + 12].cell(),
                    .hills = mapped<int>(plan.side + 1, threads, [&](Cell at) { return fellsAt(plan, seed, at); }),
                    .foothills = 54,
                    .townRoom = 38,
                    .treeLine = 30,
                    .benched = true};
    draft.drainage.addBrook(river);
    draft.drainage.keepClear(river.course[static_cast<std::size_t>(lowestFall) + 36].cell(), 60);
    const auto levelAt = [&](Cell cell) -> std::optional<int> {
        const int row = compass.fromMap(cell).y;
        const int fromRiver = squareRoot(squaredDistance(cell, river.course[static_cast<std::size_t>(row)].cell()));
        return river.levelAt(row) + std::min(fromRiver, 120) * heightPerCell / 11 + draft.hills[cell] / 10;
    };
    sowMeres(draft.drainage, plan,
             {.spacing = 84, .leastBreadth = 6, .mostBreadth = 10, .clearance = 30, .stretch = 160, .levelAt = levelAt},
             random);
    return draft;
}

} // namespace steading
