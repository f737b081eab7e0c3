#include "game/worldgen/terrain.h"

#include "game/profile/zone.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"
#include "game/worldgen/waters.h"

#include <limits>

namespace steading {
namespace {

/// Each field of noise has its own run of seeds.
enum Field : std::uint64_t {
    Hills = 0,
    Ridges = 4,
    Swell = 8,
    Shore = 12,
    Woods = 16,
    Glades = 20,
    Soil = 24,
    Water = 28
};

std::uint64_t seedOf(const TerrainPlan& plan, Field field)
{
    return scramble(plan.seed) + field;
}

/// From 0 on the plains to about `unit` on the summits.
int reliefAt(const TerrainPlan& plan, Cell corner)
{
    const int hills = ramp(fractalNoise(seedOf(plan, Hills), corner, 104), plan.ridged ? -300 : -100, 1100);
    const int ridge = unit - std::abs(fractalNoise(seedOf(plan, Ridges), corner, 52));
    return plan.ridged ? hills * (unit / 3 + ridge * ridge / unit) / unit : hills;
}

Grid<int> smoothed(const Grid<int>& rough, unsigned threads)
{
    return mapped<int>(rough.width, threads, [&](Cell cell) {
        const Area near = Area::around(cell, 2).within(rough.area());
        int sum = 0;
        for (const Cell other : near)
            sum += rough[other];
        return sum / near.cellCount();
    });
}

/// Low ground a short walk from the river, clear of other water, and not far from the middle of the map.
Cell chooseCentre(const Grid<int>& relief, const Waters& waters)
{
    const Cell middle = relief.area().centre();
    std::pair best(std::numeric_limits<int>::max(), middle);
    for (const Cell cell : Area::around(middle, std::min(relief.width / 2 - 56, 110))) {
        const int cost = 8 * std::abs(waters.toRiver[cell] - 26 * fine) +
                         6 * std::max(40 * fine - waters.toStillWater[cell], 0) + relief[cell] +
                         walkingDistance(middle, cell);
        best = std::min(best, std::pair(cost, cell));
    }
    return best.second;
}

/// A meadow at the centre, and woods round it that a first winter can live on.
int woodlandAt(const TerrainPlan& plan, Cell cell, Cell centre)
{
    const int away = squareRoot(squaredDistance(cell, centre));
    const int belt = std::min(ramp(away, 14, 30), unit - ramp(away, 48, 75)) / 4;
    const int meadow = unit - ramp(away, 8, 24);
    const int woods = fractalNoise(seedOf(plan, Woods), cell, 60) + (plan.forest - 50) * 12 + belt - meadow;
    const int glade = ramp(noise(seedOf(plan, Glades), cell, 17), 480, 640);
    return (away < 9 ? 0 : 1) + ramp(woods, -90, 130) * (unit - glade) / unit * 99 / unit;
}

class Shaper {
public:
    Shaper(const TerrainPlan& plan, const Grid<int>& relief, const Waters& waters, Cell centre)
        : m_plan(plan), m_relief(relief), m_waters(waters), m_centre(centre)
    {
    }

    Height heightOf(Cell corner) const
    {
        constexpr int bank = heightPerCell * 2 / 5;
        constexpr int deepest = -heightPerCell * 3 / 2;
        const int ragged = noise(seedOf(m_plan, Shore), corner, 11) * fine * 2 / (3 * unit);
        const int toRiver = m_waters.toRiver[corner];
        const int toStill = m_waters.toStillWater[corner];
        const int toShore = std::min(toRiver + ragged, toStill + ragged / 2);
        if (toShore < 0)
            return static_cast<Height>(std::max(toShore * heightPerCell / (3 * fine), deepest));

        const int valley =
            std::min(ramp(toRiver, 4 * fine, (m_plan.heightmap ? 36 : 66) * fine), ramp(toStill, fine, 40 * fine));
        const int town = ramp(fromCentre(corner), m_plan.townRadius / 3, m_plan.townRadius);
        const int hills = m_relief[corner] * valley / unit * town / unit * m_plan.peak * heightPerCell / unit;
        const int swell =
            (unit + fractalNoise(seedOf(m_plan, Swell), corner, 38)) * ramp(toShore, 2 * fine, 22 * fine) / unit;
        return static_cast<Height>(std::min(toShore * heightPerCell / (5 * fine), bank) +
                                   std::max(swell, 0) * heightPerCell * 3 / (4 * unit) + hills);
    }

    Land landOf(const Grid<Height>& corners, Cell cell) const
    {
        const std::array<int, 4> around{corners[cell], corners[cell + Cell{1, 0}], corners[cell + Cell{0, 1}],
                                        corners[cell + Cell{1, 1}]};
        const int height = (around[0] + around[1] + around[2] + around[3]) / 4;
        const auto [lowest, highest] = std::ranges::minmax(around);
        const int slope = (highest - lowest) * 100 / heightPerCell;
        if (height < 0)
            return {m_waters.toRiver[cell] < 2 * fine ? Terrain::River : Terrain::Lake};
        if (slope > 85 || height > 34 * heightPerCell)
            return {slope > 125 ? Terrain::Cliff : Terrain::Rock};
        if (height < heightPerCell / 5)
            return {Terrain::Sand, 0, 40};
        return grassAt(m_plan, cell, m_centre, height);
    }

private:
    int fromCentre(Cell cell) const { return squareRoot(squaredDistance(cell, m_centre)); }

    const TerrainPlan& m_plan;
    const Grid<int>& m_relief;
    const Waters& m_waters;
    Cell m_centre;
};

} // namespace

Land grassAt(const TerrainPlan& plan, Cell cell, Cell centre, int overWater)
{
    const int soil = 82 + noise(seedOf(plan, Soil), cell, 48) * 22 / unit - overWater * 2 / heightPerCell;
    return {Terrain::Grass, static_cast<std::uint8_t>(woodlandAt(plan, cell, centre)),
            static_cast<std::uint8_t>(std::clamp(soil, 35, 100))};
}

Landscape shapeValley(const TerrainPlan& plan, unsigned threads)
{
    STEADING_ZONE("shape terrain");
    const Grid<int> relief =
        plan.heightmap ? smoothed(*plan.heightmap, threads)
                       : mapped<int>(plan.side + 1, threads, [&](Cell corner) { return reliefAt(plan, corner); });
    const Waters waters = layWaters(seedOf(plan, Water), relief, plan.heightmap.has_value(), plan.lakes, threads);
    Landscape valley{.centre = chooseCentre(relief, waters)};
    const Shaper shaper(plan, relief, waters, valley.centre);
    Ground& ground = valley.ground;
    ground.corners = mapped<Height>(plan.side + 1, threads, [&](Cell corner) { return shaper.heightOf(corner); });
    ground.cells = mapped<Land>(plan.side, threads, [&](Cell cell) { return shaper.landOf(ground.corners, cell); });
    ground.river = waters.river;
    return valley;
}

} // namespace steading
