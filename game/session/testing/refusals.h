// Which of a branch's own orders are refused, and why, also those that the playhead has not come to.
#pragma once

#include "game/play/game.h"
#include "game/protocol/timeline.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::RefusalsAnswer> prepare(const play::Game& game, const protocol::ListRefusals& request);

} // namespace steading::session
