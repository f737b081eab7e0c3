#include "game/worldgen/lands/shape_land.h"

#include "game/profile/zone.h"
#include "game/worldgen/lands/fairways.h"
#include "game/worldgen/lands/town_site.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"

namespace steading {
namespace {

/// Steps a slope into benches, as far as `bedded`, which is up to `unit`.
int benched(int height, int bedded)
{
    constexpr int bench = 5 * heightPerCell;
    const int stepped = height / bench * bench + ramp(height % bench, bench / 4, bench * 3 / 4) * bench / unit;
    return height + (stepped - height) * bedded / unit;
}

class LandShaper {
public:
    LandShaper(const TerrainPlan& plan, const LandDraft& draft, const WaterMap& waters, Cell centre)
        : m_plan(plan), m_draft(draft), m_waters(waters), m_centre(centre), m_seed(scramble(plan.seed + 75))
    {
    }

    Height heightOf(Cell corner) const
    {
        const int toShore = m_waters.toShore[corner] + noise(m_seed, corner, 9) * fine * 2 / (5 * unit);
        return static_cast<Height>(m_waters.level[corner] +
                                   (toShore < 0 ? -depthAt(corner, -toShore) : riseAt(corner, toShore)));
    }

    Land landOf(const Ground& ground, Cell cell) const
    {
        std::array<int, 4> heights{};
        std::array<int, 4> levels{};
        int overWater = 0;
        std::size_t count = 0;
        for (const Cell corner : Area{cell, cell + Cell{1, 1}}) {
            overWater += (heights[count] = ground.corners[corner]) - (levels[count] = ground.waterLevels[corner]);
            ++count;
        }
        const auto rangeOf = [](const auto& values) { return std::ranges::max(values) - std::ranges::min(values); };
        if (overWater < 0)
            return {rangeOf(levels) > 0 ? Terrain::Cliff : m_waters.kind[cell]};
        overWater /= 4;
        const int slope = rangeOf(heights) * 100 / heightPerCell;
        if (slope > 85 || overWater > 26 * heightPerCell)
            return {slope > 125 ? Terrain::Cliff : Terrain::Rock};
        if (overWater < heightPerCell / 5)
            return {Terrain::Sand, 0, 40};
        Land land = grassAt(m_plan, cell, m_centre, overWater);
        land.woodland =
            static_cast<std::uint8_t>(std::max(land.woodland * shelterAt(cell, heights[0]) / unit, groveAt(cell)));
        return land;
    }

private:
    int toSea(Cell corner) const { return m_draft.toSea.cells.empty() ? 1000 * fine : m_draft.toSea[corner]; }
    int headlandAt(Cell corner) const { return m_draft.headlands.cells.empty() ? 0 : m_draft.headlands[corner]; }
    /// From 0 at a cliff or away from the sea, to `unit` on a beach.
    int beachAt(Cell corner) const
    {
        return (unit - ramp(toSea(corner), 10 * fine, 18 * fine)) *
               (unit - ramp(headlandAt(corner), 0, 2 * heightPerCell)) / unit;
    }

    int depthAt(Cell corner, int fromShore) const
    {
        const int cellsToACellOfDepth = 3 * unit + 3 * (unit - ramp(toSea(corner), 0, 12 * fine));
        const int deepest =
            heightPerCell * 3 / 2 + ramp(-toSea(corner), -12 * fine, 0) * heightPerCell * 3 / (2 * unit);
        return 1 + std::min(fromShore * heightPerCell / fine * unit / cellsToACellOfDepth, deepest);
    }

    int riseAt(Cell corner, int toShore) const
    {
        const int cellsToACellOfBank = 5 * unit + 34 * beachAt(corner);
        const int bank = std::min(toShore * heightPerCell / fine * unit / cellsToACellOfBank, heightPerCell * 2 / 5);
        const int swell = (unit + fractalNoise(m_seed + 4, corner, 38)) * ramp(toShore, 6 * fine, 24 * fine) / unit;
        const int fromCentre = squareRoot(std::int64_t{squaredDistance(corner, m_centre)} * fine * fine);
        const int town = ramp(fromCentre, m_draft.townRoom * fine, (m_draft.townRoom + 44) * fine);
        const int hills = m_draft.hills[corner] * ramp(toShore, 0, m_draft.foothills * fine) / unit * town / unit;
        const int bedded =
            m_draft.benched ? ramp(noise(m_seed + 12, corner, 40), -500, 300) * ramp(hills, 0, 3 * heightPerCell) / unit
                            : 0;
        const int tilt = (unit + noise(m_seed + 13, corner, 30)) * 2 * heightPerCell / unit;
        const int cliff =
            headlandAt(corner) * (3 * ramp(toShore, 0, 4 * fine) + ramp(toShore, 0, 12 * fine)) / (4 * unit);
        return bank + std::max(swell, 0) * heightPerCell * 3 / (4 * unit) +
               std::max(benched(hills + tilt, bedded) - tilt, 0) +
               cliff * ramp(fromCentre, 12 * fine, 40 * fine) / unit;
    }

    /// Small woods round the town, so that it has some on its own bank wherever the great ones lie.
    int groveAt(Cell cell) const
    {
        const int away = squareRoot(squaredDistance(cell, m_centre));
        const int belt = std::min(ramp(away, 18, 28), unit - ramp(away, 46, 62));
        return ramp(noise(m_seed + 8, cell, 19) + belt - unit, -170, -10) * 95 / unit;
    }

    /// Trees thin out on the heights and in the sea wind.
    int shelterAt(Cell cell, int height) const
    {
        const int line = m_draft.treeLine * heightPerCell;
        const int open =
            std::max(ramp(height, line / 2, line), (unit - ramp(toSea(cell), 6 * fine, 20 * fine)) * 7 / 8);
        return unit - open;
    }

    const TerrainPlan& m_plan;
    const LandDraft& m_draft;
    const WaterMap& m_waters;
    Cell m_centre;
    std::uint64_t m_seed;
};

} // namespace

Landscape shapeLand(const TerrainPlan& plan, LandDraft draft, unsigned threads)
{
    STEADING_ZONE("shape terrain");
    WaterMap& waters = draft.drainage.map();
    waters.spread();
    Landscape land{.centre = chooseTownSite(draft, waters)};
    levelTownSite(waters, land.centre);
    const LandShaper shaper(plan, draft, waters, land.centre);
    Ground& ground = land.ground;
    ground.waterLevels =
        mapped<Height>(plan.side + 1, threads, [&](Cell at) { return static_cast<Height>(waters.level[at]); });
    ground.corners = mapped<Height>(plan.side + 1, threads, [&](Cell corner) { return shaper.heightOf(corner); });
    ground.cells = mapped<Land>(plan.side, threads, [&](Cell cell) { return shaper.landOf(ground, cell); });
    draft.drainage.writeCourses(ground);
    ground.falls = findFalls(ground);
    ground.outbound = chartOutbound(ground, waters.toShore);
    ground.hasSea = !draft.toSea.cells.empty();
    return land;
}

} // namespace steading
