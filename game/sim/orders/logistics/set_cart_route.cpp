#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/logistics_faults.h"
#include "game/world/logistics/store_limits.h"

namespace steading {
namespace {

CheckedOrder checkRouteEnds(const World& world, const orders::SetCartRoute& order)
{
    const Rules& rules = *world.rules;
    CheckedOrder from = checkBuilding(world, order.from, [](const Building&, const BuildingRule& rule) -> OrderFault {
        return rule.isStore() ? OrderFault() : Message{"a route must begin at a store"};
    });
    if (!from)
        return from;
    return checkBuilding(world, order.to, [&](const Building& store, const BuildingRule& rule) -> OrderFault {
        if (!takesLimits(rule))
            return Message{"a route must end at a store or a market"};
        if (&store == buildingAt(world, order.from))
            return Message{"a route must lead to another store"};
        if (!std::ranges::all_of(order.goods, [&](GoodKind good) { return canKeep(rules, rule, good); }))
            return Message{"that store has no place for such goods"};
        return std::nullopt;
    });
}

struct SetCartRouteDefinition {
    using Order = orders::SetCartRoute;
    static constexpr OrderVerb verb{"route", "X1 Y1 X2 Y2 GOOD...|none",
                                    MessageKey{"Has carters take goods from one store to another"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const CartRoute* known = findCartRoute(world, order.from, order.to);
        if (order.goods.empty() && known)
            return OrderPlan{Area::between(known->from, known->to)};
        if (order.goods.empty())
            return Refusal{Message{"there is no route between them"}, order.from};
        if (!isListOfGoods(*world.rules, order.goods))
            return Refusal{Message{"name each good once, in the order of the rules"}, order.from};
        CheckedOrder plan = checkRouteEnds(world, order);
        if (!plan)
            return plan;
        const auto comesBack = [&](GoodKind good) { return isCartedBetween(world, order.to, order.from, good); };
        if (std::ranges::any_of(order.goods, comesBack))
            return Refusal{Message{"other routes would bring the same goods back again"}, order.to};
        if (!known && world.state.town.cartRoutes.size() >= mostCartRoutes)
            return Refusal{Message{"the town has too many routes; end one first"}, order.from};
        return plan;
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        setCartRoute(world, order.from, order.to, order.goods);
    }

    static Order current(const World& world, const Order& order)
    {
        const CartRoute* route = findCartRoute(world, order.from, order.to);
        return {order.from, order.to, route ? route->goods : std::vector<GoodKind>()};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.from);
        words.read(order.to);
        if (words.accept("none"))
            return;
        GoodKind good;
        for (words.read(good); good; words.readOptional(good))
            order.goods.push_back(std::exchange(good, {}));
        std::ranges::sort(order.goods);
        order.goods.erase(std::unique(order.goods.begin(), order.goods.end()), order.goods.end());
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.from);
        words.write(order.to);
        for (const GoodKind good : order.goods)
            words.write(good);
        if (order.goods.empty())
            words.writeWord("none");
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetCartRouteDefinition);

} // namespace steading
