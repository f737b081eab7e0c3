#include "game/sim/orders/define_order.h"
#include "game/sim/systems/town/newcomers.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct AddCitizensDefinition {
    using Order = orders::AddCitizens;
    static constexpr OrderVerb verb{"add_citizens", "N", MessageKey{"Staging: adds people"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        constexpr int mostAtOnce = 1000;
        constexpr int mostInAll = 200'000;
        if (order.count < 1 || order.count > mostAtOnce || population(world) + order.count > mostInAll)
            return Refusal{refusals::badAmount};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        admit(world, order.count);
    }
};

} // namespace

STEADING_DEFINE_ORDER(AddCitizensDefinition);

} // namespace steading
