#include "game/sim/orders/undo/undo_record.h"

#include "game/base/overloaded.h"
#include "game/sim/orders/order_definition.h"
#include "game/sim/orders/undo/land_changes.h"
#include "game/sim/orders/undo/undo_land.h"
#include "game/sim/orders/undo/undo_setting.h"

namespace steading {

PendingUndoRecord beginUndoRecord(const World& before, const Command& command, const OrderPlan& plan)
{
    const OrderDefinition& definition = definitionOf(command);
    const auto begin =
        Overloaded{[&](const CannotUndo& never) -> PendingUndoRecord {
                       return {command, Refusal{never.reason, definition.buildingOf(command).value_or(Cell{})}};
                   },
                   [&](RestoreLand) -> PendingUndoRecord { return {command, landBefore(before, plan.area)}; },
                   [&](const SettingAccess&) -> PendingUndoRecord {
                       const Result<SettingChange, Refusal> change = settingChangeBy(before, command);
                       if (!change)
                           return {command, change.error()};
                       return {command, *change};
                   }};
    return std::visit(begin, definition.undo);
}

UndoRecord finishUndoRecord(const PendingUndoRecord& pending, const World& after)
{
    return std::visit(
        Overloaded{[&](const LandBefore& land) { return UndoRecord{pending.order, changeOf(land, after)}; },
                   [&](const auto& known) { return UndoRecord{pending.order, known}; }},
        pending.noted);
}

Result<std::vector<Command>, Refusal> ordersThatUndo(const World& now, const UndoRecord& record)
{
    using Orders = Result<std::vector<Command>, Refusal>;
    return std::visit(Overloaded{[](const Refusal& refusal) -> Orders { return refusal; },
                                 [&](const SettingChange& set) { return undoSetting(now, record.order, set); },
                                 [&](const LandChange& land) { return undoLand(now, record.order, land); }},
                      record.change);
}

void followRestoredIds(UndoRecord& earlier, const UndoRecord& undone, const World& now)
{
    const auto* restored = std::get_if<LandChange>(&undone.change);
    if (!restored)
        return;
    const RestoredIds ids = restoredIdsOf(*restored, now);
    if (auto* setting = std::get_if<SettingChange>(&earlier.change))
        replaceIds(*setting, ids);
    else if (auto* land = std::get_if<LandChange>(&earlier.change))
        replaceIds(*land, ids);
}

} // namespace steading
