// Two branches side by side: their orders from where they part, and their figures at one tick.
#pragma once

#include "game/play/game.h"
#include "game/protocol/testing/comparing.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::BranchComparison> prepare(const play::Game& game, const protocol::CompareBranches& request);

} // namespace steading::session
