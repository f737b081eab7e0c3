#include "game/sim/orders/define_order.h"
#include "game/sim/orders/logistics/filter_words.h"
#include "game/sim/orders/logistics/store_checks.h"
#include "game/world/edit/store_settings.h"
#include "game/world/logistics/store_limits.h"

namespace steading {
namespace {

struct SetStoreFilterDefinition {
    using Order = orders::SetStoreFilter;
    static constexpr OrderVerb verb{"filter",
                                    "X Y [reset] [accept GOODS|refuse GOODS|limit GOOD LEAST MOST|like X Y]...",
                                    MessageKey{"Sets which goods a store takes"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        CheckedOrder plan = checkStore(world, order.building, order.limits);
        if (plan && !isListOfLimits(*world.rules, order.limits))
            return Refusal{Message{"name each good once, in the order of the rules"}, order.building};
        return plan;
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        setStoreSettings(world, occupantsOf(world, order.building).building,
                         {order.limits, settingsAt(world, order.building).emptying});
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, settingsAt(world, order.building).limits};
    }

    static void read(OrderReader& words, Order& order) { readFilter(words, order); }
    static void write(OrderWriter& words, const Order& order) { writeFilter(words, order); }
};

} // namespace

STEADING_DEFINE_ORDER(SetStoreFilterDefinition);

} // namespace steading
