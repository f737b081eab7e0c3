#include "game/sim/jobs/job.h"
#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetRecipeDefinition {
    using Order = orders::SetRecipe;
    static constexpr OrderVerb verb{"recipe", "X Y RECIPE|auto", MessageKey{"Chooses what a workshop makes"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(world, order.building, [&](const Building&, const BuildingRule& rule) -> OrderFault {
            if (rule.worksOn != WorksOn::Recipes ||
                (order.recipe && std::ranges::count(rule.recipes, order.recipe) == 0))
                return refusals::wrongBuilding;
            return std::nullopt;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        Building& workshop = world.state.buildings[id];
        if (std::exchange(workshop.recipe, order.recipe) == order.recipe || !order.recipe || !workshop.inUse())
            return;
        // What was laid in for other recipes goes back to the stores.
        interruptJobsAt(world, id);
        spillStock(world, id);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, buildingAt(world, order.building)->recipe};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.building);
        if (!words.accept(autoWord))
            words.read(order.recipe);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetRecipeDefinition);

} // namespace steading
