// Undoing the orders that set one value: those whose definition says `RestoreSetting`.
#pragma once

#include "game/sim/orders/undo/undo_record.h"

namespace steading {

/// Refused if the order also destroys what the earlier value would not bring back.
Result<SettingChange, Refusal> settingChangeBy(const World& before, const Command& order);

Result<std::vector<Command>, Refusal> undoSetting(const World& now, const Command& order, const SettingChange& change);

/// Whether the world has the value that the order sets already. What the order names must be there.
bool isInEffect(const World& world, const Command& setting);

/// The orders that would set each setting of the building on a cell to its present value.
std::vector<Command> settingsOfBuilding(const World& world, Cell cell);

} // namespace steading
