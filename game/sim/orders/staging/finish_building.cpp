#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/world/queries.h"

namespace steading {
namespace {

bool isToBeRebuilt(const World& world, const Building& building)
{
    return awaitsUpgrade(world, world.state.buildings.idOf(building)) && upgradeOf(world, building);
}

struct FinishBuildingDefinition {
    using Order = orders::FinishBuilding;
    static constexpr OrderVerb verb{"finish", "X Y", MessageKey{"Staging: finishes a site at once"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Building* site = buildingAt(world, order.building);
        if (!site || site->condemned || (site->stage == Stage::Finished && !isToBeRebuilt(world, *site)))
            return Refusal{site ? refusals::nothingThere : refusals::noBuilding, order.building};
        return OrderPlan{site->area};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        const BuildingId id = occupantsOf(world, order.building).building;
        completeSite(world, world.state.buildings[id].stage == Stage::Finished ? beginUpgrade(world, id) : id);
    }
};

} // namespace

STEADING_DEFINE_ORDER(FinishBuildingDefinition);

} // namespace steading
