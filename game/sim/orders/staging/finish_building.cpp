#include "game/sim/orders/define_order.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct FinishBuildingDefinition {
    using Order = orders::FinishBuilding;
    static constexpr OrderVerb verb{"finish", "X Y", MessageKey{"Staging: finishes a site at once"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Building* site = buildingAt(world, order.building);
        if (!site || site->stage == Stage::Finished || site->condemned)
            return Refusal{site ? refusals::nothingThere : refusals::noBuilding, order.building};
        return OrderPlan{site->area};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        completeSite(world, occupantsOf(world, order.building).building);
    }
};

} // namespace

STEADING_DEFINE_ORDER(FinishBuildingDefinition);

} // namespace steading
