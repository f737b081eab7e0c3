#include "game/sim/orders/define_order.h"
#include "game/sim/systems/hardships/course.h"

namespace steading {
namespace {

struct StartHardshipDefinition {
    using Order = orders::StartHardship;
    static constexpr OrderVerb verb{"hardship", "HARDSHIP [MONTHS]",
                                    MessageKey{"Staging: begins a hardship, now or after so many months' warning"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World&, const Order& order)
    {
        constexpr int longestWarning = 10 * monthsPerYear;
        if (!order.hardship)
            return Refusal{refusals::unknownKind};
        if (order.months < 0 || order.months > longestWarning)
            return Refusal{refusals::badAmount};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        foretell(world, order.hardship, order.months);
    }
};

} // namespace

STEADING_DEFINE_ORDER(StartHardshipDefinition);

} // namespace steading
