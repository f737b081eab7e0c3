#include "game/sim/orders/define_order.h"

namespace steading {
namespace {

struct KeepFestivalDefinition {
    using Order = orders::KeepFestival;
    static constexpr OrderVerb verb{"festival", "FESTIVAL [on|off]",
                                    MessageKey{"Keeps a festival each year, or does without it"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order)
    {
        if (!order.festival)
            return Refusal{refusals::unknownKind};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.council.festivals[order.festival].dropped = !order.kept;
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.festival, !world.state.town.council.festivals[order.festival].dropped};
    }
};

} // namespace

STEADING_DEFINE_ORDER(KeepFestivalDefinition);

} // namespace steading
