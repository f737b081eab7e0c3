#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/orders/words/build_words.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct MoveDefinition {
    using Order = orders::Move;
    static constexpr OrderVerb verb{"move", "X1 Y1 X2 Y2 [rot 0..3|angle 0..359] [offset X Y]",
                                    MessageKey{"Moves the building under the first cell, by its least corner"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Building* building = buildingAt(world, order.building);
        if (!building)
            return Refusal{onMap(world, order.building) ? refusals::noBuilding : refusals::offMap, order.building};
        if (!isInRange(order.angle.value_or(Angle()), order.offset))
            return Refusal{refusals::badAmount, order.corner};
        if (!onMap(world, order.corner))
            return Refusal{refusals::offMap, order.corner};
        const BuildingId id = world.state.buildings.idOf(*building);
        const Footprint wanted = footprintOf(order, building->footprint);
        if (wanted == building->footprint && destinationOf(world, id))
            return OrderPlan{.area = building->area, .door = building->door, .footprint = wanted};
        if (wanted == building->footprint)
            return Refusal{MessageKey{"it stands there already"}, order.corner};
        if (building->condemned)
            return Refusal{MessageKey{"it is to be pulled down"}, order.building};
        if (const std::optional<Message> fault = faultOfMoving(world, *building))
            return Refusal{*fault, order.building};
        const Result<Placement, Refusal> place =
            checkPlace(world, (*world.rules)[building->kind], wanted, {.lifted = id});
        if (!place)
            return place.error();
        return OrderPlan{.area = place->area, .door = place->door, .footprint = wanted};
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        const BuildingId id = occupantsOf(world, order.building).building;
        if (plan.footprint == world.state.buildings[id].footprint)
            callOffMove(world, id);
        else
            beginMove(world, id, {*plan.footprint, plan.area, *plan.door});
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.building);
        words.read(order.corner);
        while (readTurning(words, order.angle, order.offset)) {
        }
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.building);
        words.write(order.corner);
        if (order.angle)
            writeAngle(words, *order.angle);
        writeOffset(words, order.offset);
    }
};

} // namespace

STEADING_DEFINE_ORDER(MoveDefinition);

} // namespace steading
