#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/systems/buildings/farms/pastures.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetLivestockDefinition {
    using Order = orders::SetLivestock;
    static constexpr OrderVerb verb{"livestock", "X Y ANIMAL|auto", MessageKey{"Chooses what a pasture keeps"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(world, order.building, [](const Building&, const BuildingRule& rule) -> OrderFault {
            if (rule.worksOn != WorksOn::Livestock)
                return refusals::wrongBuilding;
            return std::nullopt;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        Building& pasture = world.state.buildings[id];
        farmToChange(world, pasture).chosenLivestock = order.livestock;
        if (needsEmptying(world, pasture, order.livestock))
            emptyPasture(world, id);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, farmOf(world, *buildingAt(world, order.building)).chosenLivestock};
    }

    static std::optional<Message> lossBy(const World& world, const Order& order)
    {
        const Building& pasture = *buildingAt(world, order.building);
        if (farmOf(world, pasture).animals > 0 && needsEmptying(world, pasture, order.livestock))
            return Message{"the animals have been turned out of the pasture"};
        return std::nullopt;
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.building);
        if (!words.accept(autoWord))
            words.read(order.livestock);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetLivestockDefinition);

} // namespace steading
