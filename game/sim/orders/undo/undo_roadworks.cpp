#include "game/sim/orders/undo/undo_roadworks.h"

#include "game/sim/orders/undo/undo_earthworks.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading {
namespace {

bool isSurplus(const UndoTrial& trial, Cell cell)
{
    const Roadwork* work = trial.goal.area.contains(cell) ? roadworkAt(trial.world, cell) : nullptr;
    return work && work->kind && trial.goal[cell].roadwork != work->kind;
}

/// One order along the line that was dragged, if that will do, since a slanting road is many runs.
template <class Wanted>
void giveIfAllWanted(UndoTrial& trial, const Command& order, const Wanted& wanted)
{
    if (const CheckedOrder plan = check(trial.world, order); plan && std::ranges::all_of(plan->cells, wanted))
        trial.give(order);
}

template <class Wanted>
void cancelInRuns(UndoTrial& trial, Area area, const Wanted& wanted)
{
    for (const RoadRule& rule : trial.world.rules->roads) {
        const RoadKind kind = trial.world.rules->roads.kindOf(rule);
        const auto effectAt = [&](Cell cell) {
            const Roadwork* work = roadworkAt(trial.world, cell);
            return wantedIf(work && work->kind == kind && wanted(cell));
        };
        // A tunnel's second portal goes with its first.
        for (const Area run : coverWithRuns(area, effectAt))
            if (const orders::CancelRoad cancel{kind, run.min, run.max}; check(trial.world, cancel))
                trial.give(cancel);
    }
}

void cancelSurplus(UndoTrial& trial, const Command& order)
{
    const auto surplus = [&](Cell cell) { return isSurplus(trial, cell); };
    const auto cancelCurve = [&](const orders::LayCurve& road) {
        giveIfAllWanted(trial, orders::CancelCurve{road.kind, road.curve}, surplus);
    };
    if (const auto* road = std::get_if<orders::LayRoad>(&order))
        giveIfAllWanted(trial, orders::CancelRoad{road->kind, road->from, road->to}, surplus);
    if (const auto* road = std::get_if<orders::LayCurve>(&order))
        cancelCurve(*road);
    if (const auto* group = std::get_if<orders::BuildGroup>(&order))
        std::ranges::for_each(group->roads, cancelCurve);
    const auto effectAt = [&](Cell cell) {
        return earthworkAt(trial.world, cell) ? wantedIf(surplus(cell)) : CellEffect::None;
    };
    giveOverRectangles(trial, effectAt, [](Area area) { return orders::CancelShaping{area}; });
    cancelInRuns(trial, trial.goal.area, surplus);
}

/// A curve can be laid only whole, so what it plans beyond the cells that followed it is called off again.
void layCurveAgain(UndoTrial& trial, const Roadwork& work, const Curve& curve)
{
    // `LayRoad` accepts a straight road that ends in the water, and `LayCurve` does not.
    Command order = orders::LayCurve{work.kind, curve, work.planned};
    if (curve.isStraight() && !check(trial.world, order))
        order = orders::LayRoad{work.kind, curve.from, curve.to, work.planned};
    const CheckedOrder plan = check(trial.world, order);
    if (!plan || std::ranges::count(plan->cells, work.cell) == 0)
        return;
    std::vector<Cell> fresh = plan->cells;
    std::erase_if(fresh, [&](Cell cell) { return roadworkAt(trial.world, cell) != nullptr; });
    trial.give(order);
    cancelInRuns(trial, plan->area.within(trial.goal.area), [&](Cell cell) {
        const RoadworkChange* change = trial.goal[cell].restored;
        return std::ranges::count(fresh, cell) > 0 && (isSurplus(trial, cell) || !change || change->curve != curve);
    });
}

void layInRuns(UndoTrial& trial, RoadKind kind, bool planned)
{
    const auto effectAt = [&](Cell cell) {
        const RoadworkChange* change = trial.missingAt(cell);
        return wantedIf(change && change->before.kind == kind && change->before.planned == planned);
    };
    for (const Area run : coverWithRuns(trial.goal.area, effectAt))
        trial.give(orders::LayRoad{kind, run.min, run.max, planned});
}

void planMissing(UndoTrial& trial, const Command& order, const LandChange& change)
{
    const Rules& rules = *trial.world.rules;
    if (const auto* road = std::get_if<orders::CancelRoad>(&order)) {
        const Curve line = Curve::straight(road->from, road->to);
        giveIfAllWanted(trial, orders::LayRoad{road->kind, road->from, road->to}, [&](Cell cell) {
            const RoadworkChange* missing = trial.missingAt(cell);
            return missing && missing->before.kind == road->kind && missing->curve.value_or(line) == line;
        });
    }
    for (const RoadworkChange& work : change.roadworks) {
        if (!trial.missingAt(work.cell))
            continue;
        if (work.tunnel)
            trial.give(orders::DigTunnel{work.tunnel->from, work.tunnel->to});
        else if (work.curve && !rules[work.before.kind].isEarthwork())
            layCurveAgain(trial, work.before, *work.curve);
    }
    for (const RoadRule& rule : rules.roads)
        if (rule.sort == RoadSort::Paving)
            for (const bool planned : {false, true})
                layInRuns(trial, rules.roads.kindOf(rule), planned);
}

void restorePlans(UndoTrial& trial, bool planned)
{
    const auto effectAt = [&](Cell cell) {
        if (occupantsOf(trial.world, cell).building)
            return CellEffect::Unwanted;
        const Roadwork* work = roadworkAt(trial.world, cell);
        if (!work || !work->kind || work->planned == planned)
            return CellEffect::None;
        return wantedIf(trial.goal[cell].planned == planned);
    };
    giveOverRectangles(trial, effectAt, [&](Area area) { return orders::Release{area, !planned}; });
}

} // namespace

void restoreRoadworks(UndoTrial& trial, const Command& order, const LandChange& change)
{
    cancelSurplus(trial, order);
    planEarthworksAgain(trial, change);
    planMissing(trial, order, change);
    restorePlans(trial, true);
    restorePlans(trial, false);
}

} // namespace steading
