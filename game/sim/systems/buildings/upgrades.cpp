#include "game/sim/systems/buildings/upgrades.h"

#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/edit/indexing.h"
#include "game/world/logistics/handover.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"

namespace steading {
namespace {

/// What is left for upgrades once the sites that are under way have had their share.
class SpareMeans {
public:
    explicit SpareMeans(const World& world) : m_world(world), m_goods(world.derived.stored)
    {
        for (const BuildingRole role : {BuildingRole::UrgentSite, BuildingRole::Site})
            buildingsIn(world, role).forEachIn(mapArea(world), [&](BuildingId id) { setAsideFor(id); });
    }

    UpgradeDelay delayOf(const Building& building) const
    {
        const Rules& rules = *m_world.rules;
        if (building.fire > 0)
            return {Reason::OnFire};
        const std::vector<Goods> refund = refundOf(m_world, building);
        for (const Goods& material : rules[rules[building.kind].upgrade].cost)
            if (std::max(m_goods[material.good], 0) + amountOf(refund, material.good) < material.amount)
                return {Reason::NoMaterials, material.good};
        const auto builders = static_cast<int>(workersOf(m_world, rules.builder).size());
        if (builders == 0)
            return {Reason::NoBuilders};
        return {m_urgentSites * buildersToASite < builders ? Reason::None : Reason::BuildersBusy};
    }

private:
    static constexpr int buildersToASite = 2;

    void setAsideFor(BuildingId id)
    {
        const Building& site = m_world.state.buildings[id];
        if (site.stall == Reason::NoRoute || site.stall == Reason::WouldCutOff)
            return;
        m_urgentSites +=
            site.priority == Priority::Urgent && site.stall != Reason::NoMaterials && site.stall != Reason::Reserved;
        if (site.condemned || site.stage >= Stage::Raising)
            return;
        // What is on its way counts as lacking, since most of that has yet to leave the stores.
        for (const Goods& material : materialsOf(m_world, site))
            m_goods[material.good] -= std::max(material.amount - stockOf(m_world, id)[material.good], 0);
    }

    const World& m_world;
    PerGood<std::int32_t> m_goods;
    int m_urgentSites = 0;
};

} // namespace

bool awaitsUpgrade(const World& world, BuildingId id)
{
    return std::ranges::count(world.state.town.upgrades, id) > 0;
}

void setAwaitsUpgrade(World& world, BuildingId id, bool awaits)
{
    if (!awaits)
        std::erase(world.state.town.upgrades, id);
    else if (!awaitsUpgrade(world, id))
        world.state.town.upgrades.push_back(id);
}

UpgradeDelay delayOfUpgrade(const World& world, BuildingId id)
{
    return SpareMeans(world).delayOf(world.state.buildings[id]);
}

BuildingId beginUpgrade(World& world, BuildingId id)
{
    const Building old = world.state.buildings[id];
    const StoreDuties duties = dutiesOf(world, id);
    const Aspect aspect = world.state.buildingParts.aspect.valueOf(id);
    dismantle(world, id);
    const BuildingId site = placeSite(world, (*world.rules)[old.kind].upgrade, {old.footprint, old.area, old.door});
    handOver(world, duties, site);
    if (Aspect* kept = world.state.buildingParts.aspect.find(site))
        *kept = aspect;
    if (Building& building = world.state.buildings[site]; building.isSite()) {
        building.priority = Priority::Urgent;
        reindex(world, site);
    }
    return site;
}

void advanceUpgrades(World& world)
{
    std::vector<BuildingId>& queue = world.state.town.upgrades;
    // An edit or a change of rules may have taken the upgrade away.
    std::erase_if(queue, [&](BuildingId id) {
        const Building* building = world.state.buildings.find(id);
        return !building || building->stage != Stage::Finished || !upgradeOf(world, *building);
    });
    if (queue.empty())
        return;
    const SpareMeans means(world);
    const auto ready = std::ranges::find_if(queue, [&](BuildingId id) {
        const Building& building = world.state.buildings[id];
        return !building.condemned && means.delayOf(building).reason == Reason::None;
    });
    if (ready != queue.end())
        beginUpgrade(world, *ready);
}

} // namespace steading
