// Downs that meet the sea. A river comes over a low fall or two and widens into an estuary, and the town lies by a
// harbour near its mouth.
#include "game/worldgen/lands/draft.h"
#include "game/worldgen/lands/seaboard.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"

namespace steading {
namespace {

int downsAt(const TerrainPlan& plan, std::uint64_t seed, Cell corner)
{
    if (plan.heightmap)
        return (*plan.heightmap)[corner] * 26 * heightPerCell / unit;
    return ramp(fractalNoise(seed, corner, 92), -450, 1000) * 15 * heightPerCell / unit;
}

} // namespace

LandDraft draftCoast(const TerrainPlan& plan, unsigned threads)
{
    constexpr int tidalLength = 104;
    RandomStream random = RandomStream::of(plan.seed, 74);
    const std::uint64_t seed = random.next();
    Seaboard seaboard = plan.heightmap ? seaboardOfPicture(plan, threads) : drawnSeaboard(plan, threads);
    Brook river{std::move(seaboard.river), fine * (plan.heightmap ? 2 : 3), fine * 9 / 2,
                fine * (plan.heightmap ? 3 : 11)};
    // A picture's river may cross a basin that is as low as the sea, and must not fall below that.
    const auto lowGround =
        std::ranges::find_if(river.course, [&](Fine at) { return seaboard.toSea[at.cell()] < 8 * fine; });
    const int lowestFall = std::min(static_cast<int>(river.course.size()) - tidalLength,
                                    static_cast<int>(lowGround - river.course.begin()) - 16);
    river.falls = staircase(lowestFall, 90, heightPerCell * 3 / 2, 8 * heightPerCell, random);

    LandDraft draft{.drainage = Drainage(plan.side),
                    .haven = seaboard.harbour,
                    .hills = mapped<int>(plan.side + 1, threads, [&](Cell at) { return downsAt(plan, seed, at); }),
                    .foothills = plan.heightmap ? 26 : 52,
                    .treeLine = 60,
                    .toSea = std::move(seaboard.toSea),
                    .headlands = std::move(seaboard.headlands)};
    draft.drainage.addBrook(river);
    draft.drainage.map().addSea(draft.toSea);
    draft.drainage.keepClear(draft.haven, 76);
    const auto levelAt = [&](Cell cell) -> std::optional<int> {
        return draft.toSea[cell] > 44 * fine ? std::optional(2 * heightPerCell + draft.hills[cell] / 4) : std::nullopt;
    };
    sowMeres(
        draft.drainage, plan,
        {.spacing = 170, .leastBreadth = 7, .mostBreadth = 12, .clearance = 30, .stretch = 150, .levelAt = levelAt},
        random);
    return draft;
}

} // namespace steading
