#include "game/sim/orders/define_order.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct SetTownStyleDefinition {
    using Order = orders::SetTownStyle;
    static constexpr OrderVerb verb{"town_style", "STYLE|auto",
                                    MessageKey{"Chooses how homes with no style of their own look"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order&)
    {
        if (world.rules->houseStyles.size() == 0)
            return Refusal{Message{"this town's rules have no house styles"}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.houseStyle = order.style;
        for (const BuildingId home : world.state.buildingParts.aspect.owners)
            stamp(world, world.state.buildings[home].area);
    }

    static Order current(const World& world, const Order&) { return {world.state.town.houseStyle}; }

    static void read(OrderReader& words, Order& order)
    {
        if (!words.accept(autoWord))
            words.read(order.style);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetTownStyleDefinition);

} // namespace steading
