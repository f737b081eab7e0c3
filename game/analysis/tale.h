// The story of a town up to the day when it finished a great work, picked from its chronicle.
#pragma once

#include "game/history/history.h"
#include "game/protocol/goals.h"

namespace steading::analysis {

/// In the order of time. It leaves out whatever the chronicle does not reach back to.
std::vector<protocol::TaleLine> taleOf(const history::History& history, const Event& finished);

} // namespace steading::analysis
