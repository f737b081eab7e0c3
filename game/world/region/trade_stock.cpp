#include "game/world/region/trade_stock.h"

#include "game/world/region/convoys.h"

namespace steading {
namespace {

int keptAtYard(const World& world, const Building& yard, GoodKind good)
{
    const VesselRule& vessel = (*world.rules)[(*world.rules)[yard.kind].vessel];
    const Convoy* convoy = convoyOf(world, world.state.buildings.idOf(yard));
    return (needsMaterials(vessel, convoy) ? amountOf(vessel.cost, good) : 0) +
           (convoy ? loadOf(world, *convoy, good) : 0);
}

} // namespace

int keptForTrade(const World& world, const Building& building, GoodKind good)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (building.stage != Stage::Finished)
        return 0;
    return (rule.provides == Facility::Trade ? world.state.town.policies[good].offer + owedAtDock(world, good) : 0) +
           (rule.vessel && !building.paused ? keptAtYard(world, building, good) : 0);
}

int boundFor(const World& world, NeighbourKind neighbour, GoodKind good)
{
    int amount = 0;
    for (const Convoy& convoy : world.state.town.region.convoys) {
        if (convoy.stage == ConvoyStage::Outward && convoy.voyage.to == neighbour)
            amount += convoy.cargo[good];
        if (convoy.next().to == neighbour)
            amount += loadOf(world, convoy, good);
    }
    return amount;
}

int owedAtDock(const World& world, GoodKind good)
{
    const std::vector<Neighbour>& neighbours = world.state.town.region.neighbours.values;
    int total = 0;
    for (std::size_t index = 0; index < neighbours.size(); ++index) {
        const NeighbourKind kind = NeighbourKind::of(index);
        if (const int owed = neighbours[index].contract.owed(good);
            owed > 0 && (*world.rules)[kind].isReachedBy(Passage::River))
            total += std::max(owed - boundFor(world, kind, good), 0);
    }
    return total;
}

int setAsideForTrade(const World& world, GoodKind good)
{
    int total = world.state.town.policies[good].offer + owedAtDock(world, good);
    for (const Convoy& convoy : world.state.town.region.convoys)
        total += loadOf(world, convoy, good);
    return total;
}

} // namespace steading
