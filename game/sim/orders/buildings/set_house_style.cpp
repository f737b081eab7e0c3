#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetHouseStyleDefinition {
    using Order = orders::SetHouseStyle;
    static constexpr OrderVerb verb{"style", "X Y STYLE|auto",
                                    MessageKey{"Chooses how a home looks; auto follows the town's style"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(world, order.building, [&](const Building& home, const BuildingRule&) -> OrderFault {
            if (!world.state.buildingParts.aspect.find(world.state.buildings.idOf(home)))
                return refusals::wrongBuilding;
            return std::nullopt;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId home = occupantsOf(world, order.building).building;
        world.state.buildingParts.aspect[home].style = order.style;
        stamp(world, world.state.buildings[home].area);
    }

    static Order current(const World& world, const Order& order)
    {
        const BuildingId home = occupantsOf(world, order.building).building;
        return {order.building, world.state.buildingParts.aspect.valueOf(home).style};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.building);
        if (!words.accept(autoWord))
            words.read(order.style);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetHouseStyleDefinition);

} // namespace steading
