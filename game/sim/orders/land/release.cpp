#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/words/area_words.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct ReleaseDefinition : AreaWords<orders::Release, &orders::Release::released> {
    using Order = orders::Release;
    static constexpr OrderVerb verb{"release", "X1 Y1 X2 Y2 [angle 0..359] [on|off]",
                                    MessageKey{"Lets work begin on the plans in an area, or makes plans of its sites"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle, [&](Cell cell) {
            return concernsSite(world, order, cell) || concernsRoad(world, order, cell);
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            if (concernsRoad(world, order, cell))
                setPlanned(world, cell, !order.released);
            if (concernsSite(world, order, cell))
                (order.released ? releasePlan : makePlan)(world, occupantsOf(world, cell).building);
        });
    }

    static void write(OrderWriter& words, const Order& order)
    {
        writeTurnedArea(words, order.area, order.angle);
        if (!order.released)
            words.write(order.released);
    }

    static bool concernsRoad(const World& world, const Order& order, Cell cell)
    {
        const Roadwork* work = roadworkAt(world, cell);
        return work && work->kind && work->planned == order.released;
    }

    static bool concernsSite(const World& world, const Order& order, Cell cell)
    {
        const Building* building = buildingAt(world, cell);
        return building && (order.released ? building->planned : canBecomePlan(world, *building));
    }
};

} // namespace

STEADING_DEFINE_ORDER(ReleaseDefinition);

} // namespace steading
