// Values over a range of ticks, on one branch or two. The range is brought within each.
#pragma once

#include "game/play/game.h"
#include "game/protocol/testing/watching.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::PlotAnswer> prepare(const play::Game& game, const protocol::PlotFields& request);

} // namespace steading::session
