#include "game/sim/orders/define_order.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

struct GrantRankDefinition {
    using Order = orders::GrantRank;
    static constexpr OrderVerb verb{"rank", "N", MessageKey{"Staging: gives the town a rank, and all that it opens"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!rankAt(*world.rules, order.level))
            return Refusal{Message{"the rules have no rank of that level"}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        Town& town = world.state.town;
        town.staged = true;
        setRank(world, order.level);
        for (const BuildingRule& rule : world.rules->buildings)
            if (!rule.opens.empty() && hasRank(world, rule.rank))
                town.progress.opened[world.rules->buildings.kindOf(rule)] = Flag{true};
    }
};

} // namespace

STEADING_DEFINE_ORDER(GrantRankDefinition);

} // namespace steading
