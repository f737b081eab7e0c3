// Who changed this?
#pragma once

#include "game/play/game.h"
#include "game/protocol/testing/why.h"
#include "game/session/testing/tester_work.h"

namespace steading::session {

TesterWork<protocol::WhyAnswer> prepare(const play::Game& game, const protocol::AskWhy& request);

} // namespace steading::session
