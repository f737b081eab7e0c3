#include "game/sim/orders/define_order.h"
#include "game/sim/systems/region/contracts.h"
#include "game/world/region/neighbours.h"

namespace steading {
namespace {

struct AnswerContractDefinition {
    using Order = orders::AnswerContract;
    static constexpr OrderVerb verb{"contract", "NEIGHBOUR [yes|no]",
                                    MessageKey{"Accepts a neighbour's contract, or declines or breaks it"}};
    static constexpr CannotUndo undo{MessageKey{"the neighbour has had the town's answer"}};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!isKnown(world, order.neighbour))
            return Refusal{Message{"the town knows no such neighbour"}};
        const Contract& contract = neighbourOf(world, order.neighbour).contract;
        if (!contract.kind || (order.accept && contract.accepted))
            return Refusal{Message{"that neighbour has no contract on offer"}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        if (order.accept)
            world.state.town.region.neighbours[order.neighbour].contract.accepted = true;
        else
            declineContract(world, order.neighbour);
    }
};

} // namespace

STEADING_DEFINE_ORDER(AnswerContractDefinition);

} // namespace steading
