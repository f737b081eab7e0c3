// The yearly figures of one workplace, for its card and for lists.
#pragma once

#include "game/protocol/reports/work.h"
#include "game/world/world.h"

namespace steading::reports {

/// None unless it is a workplace, and was open for some of that year. Neither looks at any other building.
std::optional<protocol::YearOfWork> lastYearOf(const World& world, BuildingId id);
std::optional<protocol::YearOfWork> thisYearOf(const World& world, BuildingId id);

protocol::TimeShares sharesOf(const TimeSheet& sheet);

/// The goods that it would make, if every one of them is at its target.
std::vector<protocol::MetTarget> metTargetsOf(const World& world, const Building& building);

/// None unless it is a finished workplace. Walks all those of its kind.
std::optional<protocol::WorkCard> workCardOf(const World& world, BuildingId id);

} // namespace steading::reports
