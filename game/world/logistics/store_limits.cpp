#include "game/world/logistics/store_limits.h"

#include <algorithm>
#include <functional>

namespace steading {
namespace {

bool hasShelfFor(const Rules& rules, const BuildingRule& store, GoodKind good)
{
    return std::ranges::count(store.stores, rules[good].storage) > 0;
}

} // namespace

GoodClass classOf(const GoodRule& good)
{
    if (good.shelf == Shelf::Fuel)
        return GoodClass::Fuel;
    if (good.shelf == Shelf::Gear)
        return GoodClass::Gear;
    if (good.shelf == Shelf::Food || good.storage == Storage::Food)
        return GoodClass::Food;
    return good.storage == Storage::Bulk ? GoodClass::Materials : GoodClass::Wares;
}

bool canKeep(const Rules& rules, const BuildingRule& store, GoodKind good)
{
    return hasShelfFor(rules, store, good) || (store.isStore() && amountOf(store.supplies, good) > 0);
}

bool isListOfLimits(const Rules& rules, const std::vector<StoreLimit>& limits)
{
    const auto isSound = [&](const StoreLimit& limit) {
        return rules.goods.contains(limit.good) && limit.isSet() && limit.least <= limit.most;
    };
    return std::ranges::all_of(limits, isSound) &&
           std::ranges::adjacent_find(limits, std::greater_equal(), &StoreLimit::good) == limits.end();
}

StoreLimit limitIn(const std::vector<StoreLimit>& limits, GoodKind good)
{
    const auto found = std::ranges::lower_bound(limits, good, {}, &StoreLimit::good);
    return found != limits.end() && found->good == good ? *found : StoreLimit{good};
}

void setLimitIn(std::vector<StoreLimit>& limits, StoreLimit limit)
{
    auto place = std::ranges::lower_bound(limits, limit.good, {}, &StoreLimit::good);
    if (place != limits.end() && place->good == limit.good)
        place = limits.erase(place);
    if (limit.isSet())
        limits.insert(place, limit);
}

StoreLimit limitInForce(const World& world, BuildingId id, GoodKind good)
{
    const StoreSettings* settings = world.state.buildingParts.store.find(id);
    if (!settings)
        return {good};
    return settings->emptying ? StoreLimit{good, 0, 0} : limitIn(settings->limits, good);
}

int belowLeast(const World& world, BuildingId id, GoodKind good)
{
    const int least = limitOf(world, id, good).least;
    return least > 0 ? std::max(shortfall(world, id, {good, least}), 0) : 0;
}

int aboveMost(const World& world, BuildingId id, GoodKind good)
{
    const int most = limitOf(world, id, good).most;
    return most < noLimit ? std::max(available(world, id, good) - most, 0) : 0;
}

std::uint8_t shelvesRefused(const Rules& rules, const BuildingRule& store, const StoreSettings& settings)
{
    unsigned refused = (1U << enumSize<Shelf>)-1;
    for (const GoodRule& rule : rules.goods)
        if (const GoodKind good = rules.goods.kindOf(rule);
            !settings.emptying && hasShelfFor(rules, store, good) && limitIn(settings.limits, good).most > 0)
            refused &= ~(1U << indexOf(rule.shelf));
    return static_cast<std::uint8_t>(refused);
}

bool isRefusedEverywhere(const World& world, GoodKind good)
{
    const Rules& rules = *world.rules;
    bool refused = false;
    for (const BuildingId id : world.state.buildingParts.store.owners) {
        const Building& store = world.state.buildings[id];
        if (store.isSite() || !hasShelfFor(rules, rules[store.kind], good))
            continue;
        if (limitOf(world, id, good).most > 0)
            return false;
        refused = true;
    }
    return refused;
}

} // namespace steading
