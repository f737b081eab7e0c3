#include "game/sim/orders/define_order.h"
#include "game/sim/orders/logistics/store_checks.h"
#include "game/world/edit/store_settings.h"
#include "game/world/logistics/store_limits.h"

namespace steading {
namespace {

struct SetStoreLimitDefinition {
    using Order = orders::SetStoreLimit;
    static constexpr OrderVerb verb{"store", "X Y GOOD LEAST [MOST]",
                                    MessageKey{"Keeps at least and at most so many of a good in a store"}};
    static constexpr RestoreSetting undo{};

    static StoreLimit limitBy(const Order& order)
    {
        return {order.good, static_cast<std::uint16_t>(order.least), static_cast<std::uint16_t>(order.most)};
    }

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (std::min(order.least, order.most) < 0 || std::max(order.least, order.most) > noLimit)
            return Refusal{refusals::badAmount, order.building};
        return checkStore(world, order.building, {limitBy(order)});
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        StoreSettings settings = settingsAt(world, order.building);
        setLimitIn(settings.limits, limitBy(order));
        setStoreSettings(world, occupantsOf(world, order.building).building, std::move(settings));
    }

    static Order current(const World& world, const Order& order)
    {
        const StoreLimit limit = limitIn(settingsAt(world, order.building).limits, order.good);
        return {order.building, order.good, limit.least, limit.most};
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.building);
        words.write(order.good);
        words.write(order.least);
        if (order.most != noLimit)
            words.write(order.most);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetStoreLimitDefinition);

} // namespace steading
