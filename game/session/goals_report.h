// How a town stands against every goal. It walks the citizens, the buildings and the chronicle, so it is not for
// every frame.
#pragma once

#include "game/goals/goals.h"

namespace steading::session {

protocol::GoalsReport goalsReport(const goals::Goals& goals, const history::History& history);

} // namespace steading::session
