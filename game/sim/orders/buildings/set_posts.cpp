#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetPostsDefinition {
    using Order = orders::SetPosts;
    static constexpr OrderVerb verb{"posts", "X Y N", MessageKey{"Sets how many work at a building"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(world, order.building,
                             [&](const Building& building, const BuildingRule& rule) -> OrderFault {
                                 if (!rule.profession)
                                     return refusals::wrongBuilding;
                                 if (order.count < 0 || order.count > mostPosts(*world.rules, building))
                                     return refusals::badAmount;
                                 return std::nullopt;
                             });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        world.state.buildings[id].posts = static_cast<std::uint8_t>(order.count);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, buildingAt(world, order.building)->posts};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetPostsDefinition);

} // namespace steading
