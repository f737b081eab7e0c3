#include "game/world/stores.h"

#include "game/world/logistics/store_limits.h"
#include "game/world/queries.h"

namespace steading {
namespace {

int emptyWeight(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const bool takesGoods = !building.isSite() && building.fire == 0;
    return takesGoods ? std::max(capacityOf(*world.rules, building) - tallyOf(world, id).weight, 0) : 0;
}

bool refusesShelf(const BuildingTally& tally, std::size_t shelf)
{
    return (unsigned{tally.refusedShelves} >> shelf & 1U) != 0;
}

int freeWeightFor(const World& world, BuildingId id, const GoodRule& good)
{
    const bool hasAny = (tallyOf(world, id).room >> roomIndexOf(good.storage, good.shelf) & 1U) != 0;
    return hasAny ? freeWeights(world, id)[indexOf(good.shelf)] : 0;
}

/// A good may have any room until it has its least, and leaves the others room for theirs.
int roomWithinLimits(const World& world, BuildingId id, GoodKind good)
{
    const Rules& rules = *world.rules;
    std::int64_t free = freeWeightFor(world, id, rules[good]);
    for (const StoreLimit& other : world.state.buildingParts.store.find(id)->limits)
        if (other.least > 0 && other.good != good && free > 0)
            free -= std::int64_t{belowLeast(world, id, other.good)} * rules[other.good].weight;
    const int forLeast = std::min(belowLeast(world, id, good), emptyWeight(world, id) / rules[good].weight);
    return std::max(static_cast<int>(free / rules[good].weight), forLeast);
}

} // namespace

ShelfWeights freeWeights(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    if (building.isSite() || building.fire > 0)
        return {};
    const BuildingTally& tally = tallyOf(world, id);
    const int capacity = capacityOf(*world.rules, building);
    const int empty = std::max(capacity - tally.weight, 0);
    ShelfWeights kept{};
    int unkept = empty;
    for (std::size_t shelf = 0; shelf < kept.size(); ++shelf) {
        const auto share =
            static_cast<int>(std::int64_t{capacity} * (*world.rules)[building.kind].keptRoom[shelf] / 100);
        kept[shelf] = refusesShelf(tally, shelf) ? 0 : std::max(share - tally.shelves[shelf], 0);
        unkept -= kept[shelf];
    }
    // A store that was filled under other rules may have less room than it would keep.
    for (std::size_t shelf = 0; shelf < kept.size(); ++shelf)
        kept[shelf] = refusesShelf(tally, shelf) ? 0 : std::min(kept[shelf] + std::max(unkept, 0), empty);
    return kept;
}

int roomFor(const World& world, BuildingId id, GoodKind good)
{
    const GoodRule& rule = (*world.rules)[good];
    const BuildingTally& tally = tallyOf(world, id);
    const int room = tally.limited ? roomWithinLimits(world, id, good) : freeWeightFor(world, id, rule) / rule.weight;
    if (room == 0)
        return 0;
    return std::clamp(limitOf(world, id, good).most - stockOf(world, id)[good] - tally.expected[good], 0, room);
}

} // namespace steading
