#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct HoldHomeDefinition {
    using Order = orders::HoldHome;
    static constexpr OrderVerb verb{"hold", "X Y [on|off]", MessageKey{"Holds a home at its standing"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(world, order.building, [&](const Building& home, const BuildingRule&) -> OrderFault {
            if (!world.state.buildingParts.household.find(world.state.buildings.idOf(home)))
                return refusals::wrongBuilding;
            return std::nullopt;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.buildingParts.household[occupantsOf(world, order.building).building].held = order.held;
    }

    static Order current(const World& world, const Order& order)
    {
        const BuildingId home = occupantsOf(world, order.building).building;
        return {order.building, world.state.buildingParts.household.valueOf(home).held};
    }
};

} // namespace

STEADING_DEFINE_ORDER(HoldHomeDefinition);

} // namespace steading
