#include "game/sim/orders/undo/undo_land.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/sim/orders/undo/cover.h"
#include "game/sim/orders/undo/land_goal.h"
#include "game/sim/orders/undo/undo_earthworks.h"
#include "game/sim/orders/undo/undo_roadworks.h"
#include "game/sim/orders/undo/undo_setting.h"
#include "game/sim/orders/undo/undo_trial.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"

namespace steading {
namespace {

void reprieve(UndoTrial& trial)
{
    const auto effectAt = [&](Cell cell) {
        if (const Building* building = buildingAt(trial.world, cell); building && building->condemned)
            return wantedIf(!trial.goal[cell].condemned);
        const Roadwork* work = roadworkAt(trial.world, cell);
        return work && !work->kind ? wantedIf(trial.goal[cell].roadwork != RoadKind{}) : CellEffect::None;
    };
    giveOverRectangles(trial, effectAt, [](Area area) { return orders::Reprieve{area}; });
}

void condemn(UndoTrial& trial)
{
    const auto effectAt = [&](Cell cell) {
        if (isHeldForMove(trial.world, cell))
            return CellEffect::Unwanted;
        if (const Building* building = buildingAt(trial.world, cell))
            return building->condemned && anyOfItStands(trial.world, *building)
                       ? CellEffect::None
                       : wantedIf(trial.goal[cell].condemned && anyOfItStands(trial.world, *building));
        if (const Roadwork* work = roadworkAt(trial.world, cell))
            return work->kind ? CellEffect::Unwanted : CellEffect::None;
        return trial.world.state.surface[cell].road ? wantedIf(trial.goal[cell].roadwork == RoadKind{})
                                                    : CellEffect::None;
    };
    giveOverRectangles(trial, effectAt, [](Area area) { return orders::Demolish{area}; });
}

void placeAgain(UndoTrial& trial, const RemovedSite& removed)
{
    const Building& site = removed.site;
    orders::Build order = buildOver(site.kind, site.footprint);
    order.planned = site.planned;
    if (order.size == (*trial.world.rules)[site.kind].size)
        order.size = {};
    trial.give(order);
    if (trial.refusal)
        return;
    // A site that needed nothing more may be finished at once, and then refuses some of its settings.
    for (const Command& setting : removed.settings)
        if (check(trial.world, setting) && !isInEffect(trial.world, setting))
            trial.give(setting);
}

/// `Clear` or `Spare`: for all sorts at once, or for each by itself where that takes fewer orders.
template <class MarkOrder>
void restoreMarks(UndoTrial& trial)
{
    constexpr bool marking = std::same_as<MarkOrder, orders::Clear>;
    const auto ordersFor = [&](std::initializer_list<Clearable> sorts) {
        std::vector<MarkOrder> all;
        for (const Clearable what : sorts) {
            const auto effectAt = [&](Cell cell) {
                const Feature* feature = clearable(trial.world, cell, what);
                return feature && (feature->mark == ClearMark::None) == marking
                           ? wantedIf((trial.goal[cell].mark != ClearMark::None) == marking)
                           : CellEffect::None;
            };
            for (const Area area : coverWithRectangles(trial.goal.area, effectAt))
                all.push_back({area, what});
        }
        return all;
    };
    const std::vector<MarkOrder> together = ordersFor({Clearable::All});
    const std::vector<MarkOrder> apart =
        together.size() > 1 ? ordersFor({Clearable::Trees, Clearable::Stone, Clearable::Iron}) : together;
    for (const MarkOrder& order : apart.size() < together.size() ? apart : together)
        trial.give(order);
}

void prioritise(UndoTrial& trial, Priority priority)
{
    const auto effect = [&](Priority present, Priority aim) {
        return present == priority ? CellEffect::None : wantedIf(aim == priority);
    };
    const auto priorityOf = [](ClearMark mark) {
        return mark == ClearMark::Urgent ? Priority::Urgent : Priority::Normal;
    };
    const auto effectAt = [&](Cell cell) {
        if (const Building* building = buildingAt(trial.world, cell); building && building->isSite())
            return effect(building->priority, trial.goal[cell].priority);
        if (const Roadwork* work = roadworkAt(trial.world, cell))
            return effect(work->priority, trial.goal[cell].priority);
        const Feature* feature = clearable(trial.world, cell, Clearable::All);
        return feature && feature->mark != ClearMark::None
                   ? effect(priorityOf(feature->mark), priorityOf(trial.goal[cell].mark))
                   : CellEffect::None;
    };
    giveOverRectangles(trial, effectAt, [&](Area area) { return orders::Prioritise{area, priority}; });
}

} // namespace

Result<std::vector<Command>, Refusal> undoLand(const World& now, const Command& order, const LandChange& change)
{
    STEADING_ZONE("plan undo");
    Result<LandGoal, Refusal> goal = goalOf(now, change);
    if (!goal)
        return goal.error();
    UndoTrial trial{makeWorld(now.rules, now.state), *std::move(goal)};

    for (const Cell cell : trial.goal.sitesToRemove)
        trial.give(orders::Demolish{{cell, cell}});
    reprieve(trial);
    condemn(trial);
    for (const Cell cell : trial.goal.toHalt)
        if (const orders::SetPaused halt{cell, true}; check(trial.world, halt))
            trial.give(halt);
    for (const RemovedSite& site : trial.goal.sitesToPlace)
        placeAgain(trial, site);
    for (const Command& rearranging : trial.goal.toRearrange)
        trial.give(rearranging);
    if (!change.roadworks.empty())
        restoreRoadworks(trial, order, change);
    // Last, since sites and roads mark what is in their way, and take those marks off when they go.
    restoreMarks<orders::Spare>(trial);
    restoreMarks<orders::Clear>(trial);
    prioritise(trial, Priority::Normal);
    prioritise(trial, Priority::Urgent);
    restoreGround(trial, change);

    if (trial.refusal)
        return *trial.refusal;
    if (trial.given.empty() && trial.goal.unrestorable)
        return *trial.goal.unrestorable;
    return std::move(trial.given);
}

} // namespace steading
