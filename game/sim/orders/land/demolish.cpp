#include "game/sim/jobs/job.h"
#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/words/area_words.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// It stays in use until a builder comes.
void setCondemned(World& world, BuildingId id, bool condemned)
{
    interruptJobsAt(world, id);
    Building& building = world.state.buildings[id];
    building.condemned = condemned;
    building.paused = false;
    building.workDone = 0;
    building.stall = Reason::None;
    reindex(world, id);
}

struct DemolishDefinition : AreaWords<orders::Demolish> {
    using Order = orders::Demolish;
    static constexpr OrderVerb verb{"demolish", "X1 Y1 X2 Y2 [angle 0..359]",
                                    MessageKey{"Pulls down the buildings and roads in an area"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle, [&](Cell cell) {
            const Occupants& here = occupantsOf(world, cell);
            return here.building || here.roadwork || world.state.surface[cell].road;
        });
    }

    static void apply(World& world, const Order&, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            const BuildingId id = occupantsOf(world, cell).building;
            if (isHeldForMove(world, cell))
                callOffMove(world, id);
            else if (id && goesAtOnce(world, world.state.buildings[id]))
                dismantle(world, id);
            else if (id && !world.state.buildings[id].condemned)
                setCondemned(world, id, true);
            if (const Roadwork* work = roadworkAt(world, cell); work && work->kind)
                cancelRoadwork(world, cell);
            // The deck of a span outlasts it, and comes down like any bridge: once nobody needs it to get home.
            if (!id)
                condemnRoad(world, cell);
        });
    }
};

struct ReprieveDefinition : AreaWords<orders::Reprieve> {
    using Order = orders::Reprieve;
    static constexpr OrderVerb verb{"reprieve", "X1 Y1 X2 Y2 [angle 0..359]", MessageKey{"Calls off demolition"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle, [&](Cell cell) {
            const Building* building = buildingAt(world, cell);
            const Roadwork* work = roadworkAt(world, cell);
            return (building && building->condemned) || (work && !work->kind);
        });
    }

    static void apply(World& world, const Order&, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            if (const Building* building = buildingAt(world, cell); building && building->condemned)
                setCondemned(world, occupantsOf(world, cell).building, false);
            if (const Roadwork* work = roadworkAt(world, cell); work && !work->kind)
                cancelRoadwork(world, cell);
        });
    }
};

} // namespace

STEADING_DEFINE_ORDER(DemolishDefinition);
STEADING_DEFINE_ORDER(ReprieveDefinition);

} // namespace steading
