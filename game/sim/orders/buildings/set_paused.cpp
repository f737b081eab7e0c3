#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetPausedDefinition {
    using Order = orders::SetPaused;
    static constexpr OrderVerb verb{"halt", "X Y [on|off]", MessageKey{"Pauses a site or a workplace"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(
            world, order.building, [](const Building& building, const BuildingRule& rule) -> OrderFault {
                if (!building.isSite() && !building.paused && !rule.profession && rule.supplies.empty())
                    return refusals::wrongBuilding;
                return std::nullopt;
            });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        world.state.buildings[id].paused = order.paused;
        reindex(world, id);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, buildingAt(world, order.building)->paused};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetPausedDefinition);

} // namespace steading
