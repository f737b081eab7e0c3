#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/words/area_words.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct PrioritiseDefinition : AreaWords<orders::Prioritise, &orders::Prioritise::priority> {
    using Order = orders::Prioritise;
    static constexpr OrderVerb verb{"prioritise", "X1 Y1 X2 Y2 [angle 0..359] [urgent|normal]",
                                    MessageKey{"Puts the work in an area first"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle, [&](Cell cell) {
            const Building* building = buildingAt(world, cell);
            const Feature* feature = clearable(world, cell, Clearable::All);
            return (building && building->isSite()) || roadworkAt(world, cell) ||
                   (feature && feature->mark != ClearMark::None);
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            const Occupants here = occupantsOf(world, cell);
            if (Building* site = world.state.buildings.find(here.building);
                site && site->isSite() && site->priority != order.priority) {
                site->priority = order.priority;
                reindex(world, here.building);
            }
            if (here.roadwork) {
                world.state.roadworks[here.roadwork].priority = order.priority;
                reindex(world, here.roadwork);
            }
            if (const Feature* feature = clearable(world, cell, Clearable::All);
                feature && feature->mark != ClearMark::None)
                setMark(world, here.feature, order.priority == Priority::Urgent ? ClearMark::Urgent : ClearMark::Clear);
        });
    }
};

} // namespace

STEADING_DEFINE_ORDER(PrioritiseDefinition);

} // namespace steading
