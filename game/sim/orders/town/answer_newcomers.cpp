#include "game/sim/orders/define_order.h"
#include "game/sim/systems/town/newcomers.h"

namespace steading {
namespace {

struct AnswerNewcomersDefinition {
    using Order = orders::AnswerNewcomers;
    static constexpr OrderVerb verb{"welcome", "[yes|no]", MessageKey{"Answers the newcomers who ask to join"}};
    static constexpr CannotUndo undo{MessageKey{"the newcomers have had their answer"}};

    static CheckedOrder check(const World& world, const Order&)
    {
        if (world.state.town.newcomers.waiting == 0)
            return Refusal{Message{"nobody is asking to join"}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&) { answerNewcomers(world, order.welcome); }

    static void write(OrderWriter& words, const Order& order) { words.writeWord(order.welcome ? "yes" : "no"); }
};

} // namespace

STEADING_DEFINE_ORDER(AnswerNewcomersDefinition);

} // namespace steading
