#include "game/worldgen/towns/district_builder.h"

#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"
#include "game/worldgen/towns/district_plots.h"
#include "game/worldgen/towns/patchwork.h"
#include "game/worldgen/towns/settling.h"

#include <algorithm>
#include <map>
#include <utility>

namespace steading {
namespace {

class BoroughBuilder {
public:
    BoroughBuilder(World& world, const Borough& borough, RandomStream& random, BuiltBorough& built)
        : m_world(world), m_borough(borough), m_random(random), m_built(built)
    {
    }

    void build()
    {
        for (std::size_t district = 0; district < m_built.size(); ++district) {
            const DistrictRule& rule = ruleAt(district);
            for (const Allotment& allotment : rule.beforeHomes)
                raiseAll(district, allotment);
            raiseAll(district, {rule.home, rule.homes - static_cast<int>(m_built[district].homes.size())});
            for (const Allotment& allotment : rule.afterHomes)
                raiseAll(district, allotment);
        }
    }

    void raiseAll(std::size_t district, const Allotment& allotment)
    {
        const BuildingKind kind = kindOf(allotment);
        if (!kind)
            return;
        int raised = 0;
        for (const Cell size : sizesFor(kind)) {
            DistrictPlots plots(m_world, m_borough, m_borough.districts[district], kind, size, allotment.placing,
                                m_full);
            while (raised < allotment.count && raise(district, allotment, plots.next()))
                ++raised;
            if (raised >= allotment.count)
                return;
        }
    }

    /// A field at a time for each district. Where one runs short of land the others make up for it, and where all do,
    /// smaller fields fill the gaps.
    void layFields()
    {
        const Allotment& fields = ruleOf(DistrictKind::Farmland).fields;
        const BuildingKind kind = kindOf(fields);
        if (!kind)
            return;
        const Cell usual = usualSizeOf((*m_world.rules)[kind]);
        const Covers covers = m_borough.crowded ? Covers::AnyStreet : Covers::NoStreet;
        int cellsWanted = 0;
        std::map<std::size_t, Patchwork> patchworks;
        for (std::size_t district = 0; district < m_built.size(); ++district) {
            cellsWanted += ruleAt(district).fields.count * usual.x * usual.y;
            if (ruleAt(district).fields.count > 0)
                patchworks.try_emplace(district, m_world, m_borough, m_borough.districts[district], kind, covers);
        }
        for (const int percent : {85, 65, 45, 30}) {
            for (int before = 0; std::exchange(before, cellsWanted) != cellsWanted;) {
                for (auto& [district, own] : patchworks) {
                    const Plot plot = cellsWanted > 0 ? own.next(usual.x * usual.y * percent / 100, m_random) : Plot{};
                    if (!raise(district, fields, plot))
                        continue;
                    cellsWanted -= plot->size.x * plot->size.y;
                    for (auto& [other, patchwork] : patchworks)
                        patchwork.keepOff(footprintOf(*m_world.rules, *plot));
                }
            }
        }
    }

private:
    const DistrictRule& ruleAt(std::size_t district) const { return ruleOf(m_borough.districts[district].kind); }

    std::vector<Cell> sizesFor(BuildingKind kind) const
    {
        std::vector<Cell> sizes = sizesOf((*m_world.rules)[kind]);
        if (m_borough.crowded && sizes.size() > 1)
            sizes.erase(sizes.begin());
        return sizes;
    }

    /// None if it cannot be built.
    BuildingKind kindOf(const Allotment& allotment) const
    {
        const BuildingKind kind = m_world.rules->buildings.find(allotment.building);
        return kind && !faultOfKind(m_world, kind) ? kind : BuildingKind{};
    }

    bool raise(std::size_t district, const Allotment& allotment, const Plot& plot)
    {
        if (!plot)
            return false;
        const BuildingId id = placeFinished(m_world, plot->kind, placementOf(*m_world.rules, *plot));
        stockFarm(m_world, id, m_random, m_world.rules->livestock.find(allotment.livestock));
        BuiltDistrict& built = m_built[district];
        built.buildings.push_back(id);
        const BuildingRule& rule = (*m_world.rules)[plot->kind];
        if (allotment.building == ruleAt(district).home || rule.isFamilyHome())
            built.homes.push_back(id);
        if (allotment.staff > 0 && rule.profession)
            built.workplaces.push_back(
                {id, std::min(allotment.staff, mostPosts(*m_world.rules, m_world.state.buildings[id]))});
        return true;
    }

    World& m_world;
    const Borough& m_borough;
    RandomStream& m_random;
    BuiltBorough& m_built;
    FullPlaces m_full;
};

} // namespace

BuiltBorough buildBorough(World& world, const Borough& borough, RandomStream& random)
{
    BuiltBorough built(borough.districts.size());
    BoroughBuilder(world, borough, random, built).build();
    return built;
}

void addFields(World& world, const Borough& borough, RandomStream& random, BuiltBorough& built)
{
    BoroughBuilder(world, borough, random, built).layFields();
}

void buildCapitalWorks(World& world, const Borough& borough, RandomStream& random, BuiltBorough& built)
{
    const auto workshops = std::ranges::find(borough.districts, DistrictKind::Workshops, &District::kind);
    BoroughBuilder builder(world, borough, random, built);
    for (const auto& [key, allotment] : capitalWorks())
        if (const MineralKind mineral = world.rules->minerals.find(key);
            key.empty() || (mineral && hasLode(world, mineral)))
            builder.raiseAll(static_cast<std::size_t>(workshops - borough.districts.begin()), allotment);
}

} // namespace steading
