#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/systems/buildings/farms/crops.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetCropDefinition {
    using Order = orders::SetCrop;
    static constexpr OrderVerb verb{"crop", "X Y CROP|auto", MessageKey{"Chooses what a field or an orchard grows"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkBuilding(world, order.building, [&](const Building&, const BuildingRule& rule) -> OrderFault {
            if (rule.worksOn != WorksOn::Crops || (order.crop && (*world.rules)[order.crop].isTree() != rule.orchard))
                return refusals::wrongBuilding;
            if (order.crop && !world.state.town.seeds[order.crop])
                return Message{"the town has no seed for that crop; merchants sell it"};
            return std::nullopt;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        Building& building = world.state.buildings[id];
        farmToChange(world, building).chosenCrop = order.crop;
        if (needsPloughing(world, building, order.crop))
            ploughUnder(world, id);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.building, farmOf(world, *buildingAt(world, order.building)).chosenCrop};
    }

    static std::optional<Message> lossBy(const World& world, const Order& order)
    {
        const Building& building = *buildingAt(world, order.building);
        if (farmOf(world, building).sown > 0 && needsPloughing(world, building, order.crop))
            return Message{"what grew there has been ploughed under"};
        return std::nullopt;
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.building);
        if (!words.accept(autoWord))
            words.read(order.crop);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetCropDefinition);

} // namespace steading
