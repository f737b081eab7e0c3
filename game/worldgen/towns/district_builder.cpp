#include "game/worldgen/towns/district_builder.h"

#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/steward/land/plots.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"
#include "game/worldgen/towns/settling.h"

namespace steading {
namespace {

/// Moves the block with the greatest merit to the back.
template <class Merit>
void putLast(std::vector<Cell>& blocks, const Merit& meritOf)
{
    std::vector<int> merits(blocks.size());
    std::ranges::transform(blocks, merits.begin(), meritOf);
    std::iter_swap(blocks.begin() + (std::ranges::max_element(merits) - merits.begin()), blocks.end() - 1);
}

class DistrictBuilder {
public:
    DistrictBuilder(World& world, const StreetGrid& grid, const District& district, RandomStream& random,
                    BuiltDistrict& built)
        : m_world(world), m_grid(grid), m_district(district), m_random(random), m_built(built)
    {
    }

    void build()
    {
        const DistrictRule& rule = ruleOf(m_district.kind);
        for (const Allotment& allotment : rule.beforeHomes)
            raiseAll(allotment);
        raiseAll({rule.home, rule.homes - static_cast<int>(m_built.homes.size())});
        for (const Allotment& allotment : rule.afterHomes)
            raiseAll(allotment);
    }

    void raiseAll(const Allotment& allotment)
    {
        std::vector<BuildingId> raised;
        const BuildingKind kind = m_world.rules->buildings.find(allotment.building);
        if (!kind || faultOfKind(m_world, kind))
            return;
        if (allotment.placing == Placing::OnLode) {
            if (const auto plot = findPlot(m_world, kind, m_grid.cellOf(m_district.middle), blockPitch))
                raise(*plot, allotment);
            return;
        }
        std::vector<Cell> blocks = blocksFor(allotment.placing, (*m_world.rules)[kind].siting);
        while (std::ssize(raised) < allotment.count && !blocks.empty()) {
            if (allotment.placing == Placing::Apart)
                putLast(blocks, [&](Cell block) { return apartness(block, raised); });
            else if (allotment.placing == Placing::InWoods)
                putLast(blocks, [&](Cell block) { return woodsAround(block, (*m_world.rules)[kind].radius, raised); });
            if (const std::optional<orders::Build> plot = plotIn(blocks.back(), kind))
                raised.push_back(raise(*plot, allotment));
            else
                blocks.pop_back();
        }
    }

private:
    /// The first to try comes last.
    std::vector<Cell> blocksFor(Placing placing, Siting siting) const
    {
        const int furthestByLand = siting == Siting::River ? 8 : 5;
        if (placing == Placing::Outmost)
            return m_district.blocks;
        if (placing != Placing::ByLand)
            return {m_district.blocks.rbegin(), m_district.blocks.rend()};
        std::vector<Cell> blocks;
        for (const Cell block : Area::around(m_district.middle, furthestByLand).within(m_grid.blocks()))
            blocks.push_back(block);
        std::ranges::stable_sort(blocks, std::greater(), [&](Cell block) {
            const bool own = std::ranges::count(m_district.blocks, block) > 0;
            return std::pair(!own, fromMiddle(block));
        });
        return blocks;
    }

    int fromMiddle(Cell block) const
    {
        return walkingDistance(m_grid.cellsOf(block).centre(), m_grid.cellOf(m_district.middle));
    }

    /// Greatest two blocks from the middle, and three from any of the others.
    int apartness(Cell block, std::span<const BuildingId> others) const
    {
        int apart = 30 * blockPitch;
        for (const BuildingId other : others)
            apart =
                std::min(apart, walkingDistance(m_grid.cellsOf(block).centre(), m_world.state.buildings[other].door));
        return 2 * apart - std::abs(fromMiddle(block) - 20 * blockPitch);
    }

    /// From a sample of the cells.
    int woodsAround(Cell block, int radius, std::span<const BuildingId> others) const
    {
        constexpr int stride = 4;
        const Cell hut = m_grid.cellsOf(block).centre();
        int woods = 0;
        for (const Cell step : Area::around({}, radius / stride)) {
            const Cell cell = hut + Cell::at(step.x * stride, step.y * stride);
            const auto reaches = [&](Cell from) { return squaredDistance(from, cell) <= radius * radius; };
            const auto worksIt = [&](BuildingId other) { return reaches(m_world.state.buildings[other].door); };
            if (reaches(hut) && onMap(m_world, cell) && !buildingAt(m_world, cell) &&
                std::ranges::none_of(others, worksIt))
                woods += m_world.rules->ground.cells[cell].woodland;
        }
        return woods;
    }

    std::optional<orders::Build> plotIn(Cell block, BuildingKind kind) const
    {
        return plotInBlock(m_world, kind, m_grid.cellsOf(block).min, m_grid.cellOf(m_district.middle));
    }

    BuildingId raise(const orders::Build& plot, const Allotment& allotment)
    {
        const Placement place = placementOf(*m_world.rules, plot);
        const BuildingId id = placeFinished(m_world, plot.kind, place);
        stockFarm(m_world, id, m_random, m_world.rules->livestock.find(allotment.livestock));
        m_built.buildings.push_back(id);
        const BuildingRule& rule = (*m_world.rules)[plot.kind];
        if (allotment.building == ruleOf(m_district.kind).home || (rule.beds > 0 && !rule.shared))
            m_built.homes.push_back(id);
        if (allotment.staff > 0 && rule.profession)
            m_built.workplaces.push_back(
                {id, std::min(allotment.staff, mostPosts(*m_world.rules, m_world.state.buildings[id]))});
        return id;
    }

    World& m_world;
    const StreetGrid& m_grid;
    const District& m_district;
    RandomStream& m_random;
    BuiltDistrict& m_built;
};

} // namespace

BuiltDistrict buildDistrict(World& world, const StreetGrid& grid, const District& district, RandomStream& random)
{
    // Each new levelling is compared with all before it, to drop those that it covers. None of a city's covers another.
    std::vector<Levelling> levellings = std::exchange(world.state.levellings, {});
    BuiltDistrict built;
    DistrictBuilder(world, grid, district, random, built).build();
    levellings.insert(levellings.end(), world.state.levellings.begin(), world.state.levellings.end());
    world.state.levellings = std::move(levellings);
    return built;
}

void buildCapitalWorks(World& world, const StreetGrid& grid, const District& district, RandomStream& random,
                       BuiltDistrict& built)
{
    DistrictBuilder builder(world, grid, district, random, built);
    for (const auto& [key, allotment] : capitalWorks())
        if (const MineralKind mineral = world.rules->minerals.find(key);
            key.empty() || (mineral && hasLode(world, mineral)))
            builder.raiseAll(allotment);
}

} // namespace steading
