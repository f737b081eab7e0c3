// Writes the present epoch of the current branch as a script, as `steading export` and `steading shrink` do.
#pragma once

#include "game/play/game.h"
#include "game/protocol/testing/hunting.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::ScriptWritten> prepare(const play::Game& game, const protocol::WriteScript& request);

} // namespace steading::session
