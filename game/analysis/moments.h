// A moment of play under the profiler: running it again with per-entity timers, and exporting it. Both work on an
// excerpt, so they run on a side thread and leave the game alone.
#pragma once

#include "game/history/playback.h"
#include "game/history/record.h"
#include "game/protocol/notification.h"

#include <optional>
#include <stop_token>

namespace steading::history {
class History;
}

namespace steading::play {
class Game;
}

namespace steading::analysis {

/// Starts some way before the moment, so that caches are about as warm as play had them.
history::Excerpt excerptForRunningAgain(const history::History& history, const protocol::RunAgain& request);

/// Times are those of the median run, which an interruption of the thread cannot have swollen.
protocol::RunAgainAnswer runAgain(const history::Excerpt& excerpt, const protocol::RunAgain& request,
                                  const std::stop_token& stop = {});

/// Gives MomentExported or a Failure.
protocol::Notification exportMoment(const history::Excerpt& excerpt, const history::Terms& terms,
                                    const protocol::ExportMoment& request, const std::stop_token& stop = {});

/// For a game loaded from an exported moment, TimingsLoaded or a Failure.
std::optional<protocol::Notification> timingsOf(const play::Game& game);

} // namespace steading::analysis
