// What came in and went out of one good in each year up to the playhead, from the chronicle and the running counts.
#pragma once

#include "game/history/history.h"
#include "game/protocol/reports/chains.h"

namespace steading::reports {

/// They follow on from one another since the founding, and add up to the good's account.
std::vector<protocol::YearOfGood> yearsOf(const history::History& history, GoodKind good);

} // namespace steading::reports
