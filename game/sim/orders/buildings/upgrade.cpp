#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Whether another building is waiting to become the only one of that kind.
bool isPromised(const World& world, const Building& building, BuildingKind better)
{
    return (*world.rules)[better].unique && std::ranges::any_of(world.state.town.upgrades, [&](BuildingId id) {
               const Building* other = world.state.buildings.find(id);
               return other && other != &building && (*world.rules)[other->kind].upgrade == better;
           });
}

struct UpgradeDefinition {
    using Order = orders::Upgrade;
    static constexpr OrderVerb verb{"upgrade", "X Y [on|off]",
                                    MessageKey{"Rebuilds a building as the better kind, once that can be done"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const auto faultOf = [&](const Building& building, const BuildingRule& rule) -> OrderFault {
            if (!rule.upgrade)
                return refusals::wrongBuilding;
            if (!order.wanted)
                return std::nullopt;
            if (building.isSite() || building.fire != 0)
                return Message{"the building is not finished"};
            if (isPromised(world, building, rule.upgrade))
                return refusals::onlyOne;
            return faultOfUpgrade(world, building);
        };
        CheckedOrder checked = checkBuilding(world, order.building, faultOf);
        if (checked && order.wanted)
            checked->cost = (*world.rules)[(*world.rules)[buildingAt(world, order.building)->kind].upgrade].cost;
        return checked;
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        if (beginsAtOnce(world, order))
            beginUpgrade(world, id);
        else
            setAwaitsUpgrade(world, id, order.wanted);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, awaitsUpgrade(world, occupantsOf(world, order.building).building)};
    }

    static std::optional<Message> lossBy(const World& world, const Order& order)
    {
        if (beginsAtOnce(world, order))
            return Message{"the old building has been pulled down"};
        return std::nullopt;
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.building);
        if (!order.wanted)
            words.write(order.wanted);
    }

    static bool beginsAtOnce(const World& world, const Order& order)
    {
        return order.wanted && world.state.town.upgrades.empty() &&
               delayOfUpgrade(world, occupantsOf(world, order.building).building).reason == Reason::None;
    }
};

} // namespace

STEADING_DEFINE_ORDER(UpgradeDefinition);

} // namespace steading
