// What the player's settings make of a store: which goods it takes, which it wants, and which it would be rid of.
#pragma once

#include "game/world/queries.h"

namespace steading {

GoodClass classOf(const GoodRule& good);

/// Any store that is filled for the town's own use. A dock or a yard keeps what its trade needs instead.
inline bool takesLimits(const BuildingRule& rule)
{
    return !rule.stores.empty() || (rule.isStore() && !rule.supplies.empty());
}

/// Whether a store of this kind has a place for a good, whatever its settings.
bool canKeep(const Rules& rules, const BuildingRule& store, GoodKind good);

/// In the order of the goods, and with only those that are set.
bool isListOfLimits(const Rules& rules, const std::vector<StoreLimit>& limits);
StoreLimit limitIn(const std::vector<StoreLimit>& limits, GoodKind good);
void setLimitIn(std::vector<StoreLimit>& limits, StoreLimit limit);

/// The limit of a building that has settings, as it holds now: a store that is being emptied refuses everything.
StoreLimit limitInForce(const World& world, BuildingId id, GoodKind good);

/// Likewise of any building. One with no settings costs a single test.
inline StoreLimit limitOf(const World& world, BuildingId id, GoodKind good)
{
    return tallyOf(world, id).limited ? limitInForce(world, id, good) : StoreLimit{good};
}

/// How many a store lacks of its least, counting those on their way.
int belowLeast(const World& world, BuildingId id, GoodKind good);
/// How many it holds beyond its most that nobody has claimed.
int aboveMost(const World& world, BuildingId id, GoodKind good);

/// What a building is kept stocked with, as far as its limit lets it be.
inline int supplyOf(const World& world, BuildingId id, GoodKind good)
{
    const int supply = amountOf((*world.rules)[world.state.buildings[id].kind].supplies, good);
    return supply > 0 ? std::min<int>(supply, limitOf(world, id, good).most) : 0;
}

/// A bit for each `Shelf` of which a store refuses every good. It keeps no room for those.
std::uint8_t shelvesRefused(const Rules& rules, const BuildingRule& store, const StoreSettings& settings);

/// Whether the town has stores for a good, and every one of them refuses it.
bool isRefusedEverywhere(const World& world, GoodKind good);

} // namespace steading
