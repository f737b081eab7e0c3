#include "game/sim/orders/define_order.h"
#include "game/sim/systems/council/casting.h"
#include "game/sim/systems/council/dilemmas.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct RaiseDilemmaDefinition {
    using Order = orders::RaiseDilemma;
    static constexpr OrderVerb verb{"dilemma", "DILEMMA", MessageKey{"Staging: brings a dilemma before the council"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!order.dilemma)
            return Refusal{refusals::unknownKind};
        if (world.state.town.council.open.dilemma)
            return Refusal{Message{"another dilemma is before the council"}};
        if (population(world) < 2)
            return Refusal{Message{"there are too few people for it"}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        if (const std::optional<Matter> matter = castMatter(world, order.dilemma, Casting::Lenient))
            raiseMatter(world, *matter);
    }
};

} // namespace

STEADING_DEFINE_ORDER(RaiseDilemmaDefinition);

} // namespace steading
