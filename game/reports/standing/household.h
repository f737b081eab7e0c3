// What the cards say of standing and skill.
#pragma once

#include "game/protocol/reports/card.h"
#include "game/world/world.h"

namespace steading::reports {

/// None unless it is a family's home in use, under rules that have standings. Wants are judged as they are now, so the
/// card answers a new well at once, and not at the household's monthly review.
[[nodiscard]] std::optional<protocol::HouseholdCard> householdCardOf(const World& world, BuildingId home);

/// None for someone who has no skill and is not learning one.
[[nodiscard]] std::optional<protocol::SkillCard> skillCardOf(const World& world, const Citizen& citizen);

/// None for a level that the rules lack.
[[nodiscard]] StandingKind standingOfLevel(const Rules& rules, int level);

} // namespace steading::reports
