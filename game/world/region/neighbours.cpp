#include "game/world/region/neighbours.h"

#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {

std::vector<NeighbourKind> knownNeighbours(const World& world)
{
    std::vector<NeighbourKind> known;
    for (const NeighbourRule& rule : world.rules->neighbours)
        if (const NeighbourKind kind = world.rules->neighbours.kindOf(rule); isKnown(world, kind))
            known.push_back(kind);
    return known;
}

const TroubleRule* troubleOf(const World& world, NeighbourKind kind)
{
    const TroubleKind trouble = kind ? neighbourOf(world, kind).trouble : TroubleKind{};
    return trouble ? &(*world.rules)[trouble] : nullptr;
}

bool isMarketOpen(const World& world, NeighbourKind kind)
{
    const TroubleRule* trouble = troubleOf(world, kind);
    return percentOf(world, Lever::Merchants) > 0 && !(trouble && trouble->closes);
}

int riskOf(const World& world, NeighbourKind kind)
{
    const TroubleRule* trouble = troubleOf(world, kind);
    return std::min((*world.rules)[kind].risk + (trouble ? trouble->risk : 0), 100);
}

std::vector<BuildingId> docksOf(const World& world)
{
    std::vector<BuildingId> docks;
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.provides == Facility::Trade)
            std::ranges::copy_if(buildingsOf(world, world.rules->buildings.kindOf(rule)), std::back_inserter(docks),
                                 [&](BuildingId id) { return world.state.buildings[id].inUse(); });
    return docks;
}

std::vector<NeighbourKind> sendersOfBoats(const World& world)
{
    std::vector<NeighbourKind> senders = knownNeighbours(world);
    std::erase_if(senders, [&](NeighbourKind kind) { return !(*world.rules)[kind].isReachedBy(Passage::River); });
    if (senders.empty())
        senders.emplace_back();
    return senders;
}

bool anyBoatWouldCome(const World& world)
{
    return std::ranges::any_of(sendersOfBoats(world), [&](NeighbourKind kind) { return isMarketOpen(world, kind); });
}

bool sendsBoats(const World& world, NeighbourKind kind)
{
    return (*world.rules)[kind].isReachedBy(Passage::River) && !docksOf(world).empty();
}

bool isWithinReach(const World& world, NeighbourKind kind)
{
    const Rules& rules = *world.rules;
    return sendsBoats(world, kind) || std::ranges::any_of(world.state.town.region.convoys, [&](const Convoy& convoy) {
               return convoy.vessels > 0 && rules[kind].isReachedBy(rules[convoy.vessel].passage);
           });
}

} // namespace steading
