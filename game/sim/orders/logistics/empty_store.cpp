#include "game/sim/orders/define_order.h"
#include "game/sim/orders/logistics/store_checks.h"
#include "game/world/edit/store_settings.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct EmptyStoreDefinition {
    using Order = orders::EmptyStore;
    static constexpr OrderVerb verb{"empty", "X Y [on|off]",
                                    MessageKey{"Has a store's goods carried to others, and none brought"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order) { return checkStore(world, order.building, {}); }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        setStoreSettings(world, occupantsOf(world, order.building).building,
                         {settingsAt(world, order.building).limits, order.emptying});
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, settingsAt(world, order.building).emptying};
    }
};

} // namespace

STEADING_DEFINE_ORDER(EmptyStoreDefinition);

} // namespace steading
