#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/words/area_words.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct ClearDefinition : AreaWords<orders::Clear, &orders::Clear::what> {
    using Order = orders::Clear;
    static constexpr OrderVerb verb{"clear", "X1 Y1 X2 Y2 [angle 0..359] [all|trees|stone|iron]",
                                    MessageKey{"Marks land to be cleared"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle,
                         [&](Cell cell) { return clearable(world, cell, order.what) != nullptr; });
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            if (const Feature* feature = clearable(world, cell, order.what);
                feature && feature->mark == ClearMark::None)
                setMark(world, occupantsOf(world, cell).feature, ClearMark::Clear);
        });
    }
};

struct SpareDefinition : AreaWords<orders::Spare, &orders::Spare::what> {
    using Order = orders::Spare;
    static constexpr OrderVerb verb{"spare", "X1 Y1 X2 Y2 [angle 0..359] [all|trees|stone|iron]",
                                    MessageKey{"Takes the marks off again"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle, [&](Cell cell) {
            const Feature* feature = clearable(world, cell, order.what);
            return feature && feature->mark != ClearMark::None;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            if (const Feature* feature = clearable(world, cell, order.what);
                feature && feature->mark != ClearMark::None)
                markInTheWay(world, cell, false);
        });
    }
};

} // namespace

STEADING_DEFINE_ORDER(ClearDefinition);
STEADING_DEFINE_ORDER(SpareDefinition);

} // namespace steading
