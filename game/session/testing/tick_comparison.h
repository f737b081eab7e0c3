// The fields in which two states differ, filtered. Ticks outside the branches are brought within them.
#pragma once

#include "game/play/game.h"
#include "game/protocol/testing/comparing.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::ComparisonAnswer> prepare(const play::Game& game, const protocol::CompareTicks& request);

} // namespace steading::session
