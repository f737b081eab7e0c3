// Undoing the orders that set one value.
#pragma once

#include "game/sim/commands/reversal.h"

namespace steading {

using SettingOrder =
    std::variant<orders::SetWorkers, orders::SetPosts, orders::SetPaused, orders::SetRecipe, orders::SetCrop,
                 orders::SetLivestock, orders::SetTarget, orders::SetOffer, orders::SetStandingOrder,
                 orders::AllowDisaster, orders::NameTown, orders::NameCitizen>;

/// Refused if the order also destroys what the earlier value would not bring back.
Result<SettingChange, Refusal> settingChangeBy(const World& before, const SettingOrder& order);

Result<std::vector<Command>, Refusal> reverseSetting(const World& now, const Command& order,
                                                     const SettingChange& change);

/// The orders that give a new site the settings of one that stood in its place.
std::vector<Command> settingsToCopy(const Building& from, const Building& to);

} // namespace steading
