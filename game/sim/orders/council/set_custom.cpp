#include "game/sim/orders/define_order.h"
#include "game/world/council/decisions.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

struct SetCustomDefinition {
    using Order = orders::SetCustom;
    static constexpr OrderVerb verb{"custom", "PRACTICE",
                                    MessageKey{"Sets the rations, the working hours or another custom"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!order.practice)
            return Refusal{refusals::unknownKind};
        if (const RankKind rank = (*world.rules)[order.practice].rank; !hasRank(world, rank))
            return Refusal{Message{"that custom comes with the rank of %1", Message::name((*world.rules)[rank].name)}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const CustomKind custom = (*world.rules)[order.practice].custom;
        const bool isUsual = order.practice == (*world.rules)[custom].usual;
        world.state.town.council.customs[custom] = isUsual ? PracticeKind{} : order.practice;
        sumLevers(world);
    }

    static Order current(const World& world, const Order& order)
    {
        return {practiceOf(world, (*world.rules)[order.practice].custom)};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetCustomDefinition);

} // namespace steading
