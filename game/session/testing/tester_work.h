// A tester's request is handled in two steps. On the game's thread, `prepare` copies what it needs of the history. What
// it returns then works on another thread, and owns all that it reads.
#pragma once

#include "game/history/history.h"
#include "game/session/requests/reply.h"

#include <functional>

namespace steading::session {

/// It tells the reply of its progress, and gives up once that has ended.
template <class Answer>
using TesterWork = Result<std::function<Result<Answer>(const Reply&)>>;

/// Plays to the start of a tick. `onTick` is called after each. False if the request ended first.
bool playTo(history::Playback& playback, Tick tick, const Reply& reply, const std::function<void()>& onTick);

/// Plays excerpts, each to the start of its tick, as one piece of progress.
Result<std::vector<history::Playback>> playEachTo(std::vector<std::pair<history::Excerpt, Tick>> runs,
                                                  const Reply& reply);

} // namespace steading::session
