// How a game has ended, read from its state and its chronicle. It follows a rewind, since nothing of it is kept.
#pragma once

#include "game/history/history.h"
#include "game/protocol/goals.h"

namespace steading::analysis {

/// The latest up to the playhead: a great work finished, the scenario decided, or the last citizen dead.
std::optional<protocol::Ending> endingOf(const history::History& history);

} // namespace steading::analysis
