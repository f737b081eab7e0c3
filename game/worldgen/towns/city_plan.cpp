#include "game/worldgen/towns/city_plan.h"

#include "game/profile/zone.h"
#include "game/worldgen/noise.h"

#include <limits>

namespace steading {
namespace {

/// Whether a whole block could be one field.
bool isDryAndLevel(const Ground& ground, Area cells)
{
    constexpr int greatestRise = 3 * heightPerCell;
    Height lowest = ground.corners[cells.min];
    Height highest = lowest;
    for (const Cell cell : cells) {
        if (const Terrain terrain = ground.cells[cell].terrain; isWater(terrain) || terrain == Terrain::Cliff)
            return false;
        lowest = std::min(lowest, ground.corners[cell]);
        highest = std::max(highest, ground.corners[cell]);
    }
    return highest - lowest <= greatestRise;
}

/// From a crossing to the middle of a block, squared, in half blocks.
int remoteness(Cell crossing, Cell block)
{
    return squaredDistance(crossing + crossing, block + block + Cell{1, 1});
}

class Planner {
public:
    Planner(const Ground& ground, std::uint64_t seed)
        : m_plan{StreetGrid(ground.cells.width), {}}, m_random(RandomStream::of(seed, cityStream)),
          m_lots(Grid<Lot>::filled(m_plan.grid.blocks().width(), m_plan.grid.blocks().height()))
    {
        for (const Cell block : m_lots.area())
            m_lots[block].good = isDryAndLevel(ground, m_plan.grid.cellsOf(block));
    }

    CityPlan plan(int boroughs) &&
    {
        placeBoroughs(boroughs);
        // Every district has its square before any spreads, and the fields take what the others leave.
        forEachDistrict([&](District& district) { grow(district, 4); });
        for (const bool farmland : {false, true})
            growTogether(farmland);
        return std::move(m_plan);
    }

private:
    static constexpr std::uint64_t cityStream = 100;

    struct Lot {
        bool good = false;
        bool taken = false;
    };

    template <class Visit>
    void forEachDistrict(const Visit& visit)
    {
        for (Borough& borough : m_plan.boroughs)
            for (District& district : borough.districts)
                visit(district);
    }

    /// On a square lattice in the middle of the map, with woods between them if there is room.
    void placeBoroughs(int wanted)
    {
        constexpr int widestPitch = 19;
        const int across = squareRoot(wanted - 1) + 1;
        const int pitch = std::min(m_lots.width / across, widestPitch);
        const int first = (m_lots.width - pitch * (across - 1)) / 2;
        std::vector<std::tuple<int, int, Cell>> slots;
        for (const Cell slot : Area{{0, 0}, Cell::at(across - 1, across - 1)})
            slots.emplace_back(squaredDistance(slot + slot, Cell::at(across - 1, across - 1)), m_random.below(100),
                               slot);
        std::ranges::sort(slots);
        slots.resize(static_cast<std::size_t>(wanted));
        for (const auto& [distance, luck, slot] : slots)
            addBorough(slot, Cell::at(first + slot.x * pitch, first + slot.y * pitch));
    }

    void addBorough(Cell slot, Cell nominal)
    {
        const bool turned = m_random.chance(1, 2);
        const int mirror = m_random.chance(1, 2) ? -1 : 1;
        Borough& borough = m_plan.boroughs.emplace_back(Borough{slot, {}});
        for (const auto& [kind, offset] : boroughLayout()) {
            const Cell bent = turned ? Cell::at(offset.y, offset.x * mirror) : Cell::at(offset.x * mirror, offset.y);
            const Cell middle = middleNear(nominal + bent);
            borough.districts.push_back({kind, middle, {}});
            m_middles.push_back(middle);
        }
    }

    /// A crossing with good land round it, clear of the middles so far.
    Cell middleNear(Cell nominal)
    {
        constexpr int furthest = 3;
        std::pair best(std::numeric_limits<int>::max(), nominal);
        for (const Cell crossing : Area::around(nominal, furthest).within(m_plan.grid.crossings().grown(-1))) {
            int cost = 2 * squaredDistance(crossing, nominal) + m_random.below(6);
            for (const Cell block : Area{crossing - Cell{2, 2}, crossing + Cell{1, 1}}.within(m_lots.area()))
                cost += m_lots[block].good ? 0 : remoteness(crossing, block) <= 2 ? 30 : 1;
            for (const Cell other : m_middles)
                cost += squaredDistance(crossing, other) < 8 ? 60 : 0;
            best = std::min(best, std::pair(cost, crossing));
        }
        return best.second;
    }

    /// A block at a time for each, so that where land is short all go a little short.
    void growTogether(bool farmland)
    {
        for (int size = 1, growing = 1; growing > 0; ++size) {
            growing = 0;
            forEachDistrict([&](District& district) {
                if ((district.kind == DistrictKind::Farmland) == farmland && size <= ruleOf(district.kind).blocks) {
                    grow(district, size);
                    ++growing;
                }
            });
        }
    }

    /// Takes the nearest free blocks until so many of its own are good, or none is left within a farmer's walk.
    void grow(District& district, int size)
    {
        constexpr int furthest = 7;
        auto good = std::ranges::count_if(district.blocks, [&](Cell block) { return m_lots[block].good; });
        while (good < size) {
            std::pair nearest(4 * furthest * furthest, Cell{-1, -1});
            for (const Cell block : Area::around(district.middle, furthest).within(m_lots.area()))
                if (!m_lots[block].taken)
                    nearest = std::min(nearest, std::pair(remoteness(district.middle, block), block));
            if (!m_lots.contains(nearest.second))
                return;
            district.blocks.push_back(nearest.second);
            m_lots[nearest.second].taken = true;
            good += m_lots[nearest.second].good;
        }
    }

    CityPlan m_plan;
    RandomStream m_random;
    Grid<Lot> m_lots;
    std::vector<Cell> m_middles;
};

} // namespace

CityPlan planCity(const Ground& ground, std::uint64_t seed, int people)
{
    STEADING_ZONE("plan city");
    return Planner(ground, seed).plan(std::max(people / boroughPeople, 1));
}

void zoneWoods(Ground& ground, const CityPlan& plan)
{
    constexpr int shadeTrees = 5;
    constexpr std::size_t hamletBlocks = 4;
    auto pull = Grid<int>::filled(plan.grid.blocks().width(), plan.grid.blocks().height());
    for (const Borough& borough : plan.boroughs)
        for (const District& district : borough.districts)
            for (std::size_t i = 0; i < district.blocks.size(); ++i)
                pull[district.blocks[i]] = district.kind != DistrictKind::Woodland ? -120 : i < hamletBlocks ? 0 : 300;
    // The mean of four points round each cell, so that the woods thin out and do not end at a street.
    constexpr std::array<Cell, 4> samples{{{-4, -2}, {2, -4}, {4, 2}, {-2, 4}}};
    for (const Cell cell : ground.cells.area()) {
        int sum = 0;
        for (const Cell sample : samples)
            sum += pull[plan.grid.blockAt(cell + sample)];
        if (Land& land = ground.cells[cell]; sum != 0 && land.terrain == Terrain::Grass)
            land.woodland = static_cast<std::uint8_t>(std::clamp(land.woodland + sum / 4, shadeTrees, 100));
    }
}

} // namespace steading
