#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct UpgradeDefinition {
    using Order = orders::Upgrade;
    static constexpr OrderVerb verb{"upgrade", "X Y", MessageKey{"Rebuilds a building as the better kind"}};
    static constexpr CannotUndo undo{MessageKey{"the old building has been pulled down"}};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const auto faultOf = [&](const Building& building, const BuildingRule& rule) -> OrderFault {
            if (!rule.upgrade)
                return refusals::wrongBuilding;
            if (!building.inUse() || building.fire != 0)
                return Message{"the building is not finished"};
            return faultOfUpgrade(world, building);
        };
        CheckedOrder checked = checkBuilding(world, order.building, faultOf);
        if (checked)
            checked->cost = (*world.rules)[(*world.rules)[buildingAt(world, order.building)->kind].upgrade].cost;
        return checked;
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        const Building old = world.state.buildings[id];
        dismantle(world, id);
        placeSite(world, (*world.rules)[old.kind].upgrade, plan.area, old.door, old.facing);
    }
};

} // namespace

STEADING_DEFINE_ORDER(UpgradeDefinition);

} // namespace steading
