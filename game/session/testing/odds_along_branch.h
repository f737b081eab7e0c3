// The odds of a condition at ticks spread over a range, and at more around the one from which it is certain.
#pragma once

#include "game/play/game.h"
#include "game/protocol/testing/hunting.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::OddsAnswer> prepare(const play::Game& game, const protocol::FindOdds& request);

} // namespace steading::session
