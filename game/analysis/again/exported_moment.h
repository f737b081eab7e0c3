// A moment of play as a file of its own, with its timings, and enough of what led up to it to fill the caches.
#pragma once

#include "game/history/playback.h"
#include "game/history/record.h"
#include "game/protocol/notification.h"

#include <optional>
#include <stop_token>

namespace steading::play {
class Game;
}

namespace steading::analysis {

/// The excerpt should begin by the moment's `warmingStart`. Gives MomentExported or a Failure.
protocol::Notification exportMoment(const history::Excerpt& excerpt, const history::Terms& terms,
                                    const protocol::ExportMoment& request, const std::stop_token& stop = {});

/// For a game loaded from an exported moment, TimingsLoaded or a Failure.
std::optional<protocol::Notification> timingsOf(const play::Game& game);

/// If the game stands at the start of its exported moment, gives it the caches that the moment had, and tells how its
/// updates were played.
std::optional<profile::Moment> warmExportedMoment(play::Game& game);

} // namespace steading::analysis
