#include "game/sim/orders/logistics/store_checks.h"

#include "game/world/logistics/store_limits.h"

namespace steading {
namespace {

OrderFault faultOfLimit(const Rules& rules, const Building& store, StoreLimit limit)
{
    if (!rules.goods.contains(limit.good))
        return refusals::unknownKind;
    if (!canKeep(rules, rules[store.kind], limit.good))
        return Message{"that store has no place for such goods"};
    if (limit.least > limit.most)
        return Message{"the least amount is more than the most"};
    if (const int fits = capacityOf(rules, store) / rules[limit.good].weight; limit.least > fits)
        return Message{"that store can hold only %1 of them", fits};
    return std::nullopt;
}

} // namespace

CheckedOrder checkStore(const World& world, Cell cell, const std::vector<StoreLimit>& limits)
{
    return checkBuilding(world, cell, [&](const Building& store, const BuildingRule& rule) -> OrderFault {
        if (!takesLimits(rule))
            return refusals::wrongBuilding;
        for (const StoreLimit& limit : limits)
            if (OrderFault fault = faultOfLimit(*world.rules, store, limit))
                return fault;
        return std::nullopt;
    });
}

StoreSettings settingsAt(const World& world, Cell cell)
{
    const BuildingId id = occupantsOf(world, cell).building;
    const BuildingRule& rule = (*world.rules)[world.state.buildings[id].kind];
    StoreSettings settings = world.state.buildingParts.store.valueOf(id);
    std::erase_if(settings.limits, [&](const StoreLimit& limit) { return !canKeep(*world.rules, rule, limit.good); });
    return settings;
}

} // namespace steading
