// Who changed this? Plays the past again, a stretch at a time from the latest, and looks at one field after every order
// and every tick. So it misses only a value that one tick both changes and changes back.
#pragma once

#include "game/analysis/stretches.h"
#include "game/analysis/why/watched_tick.h"

#include <stop_token>

namespace steading::analysis {

/// It shares nothing mutable with the game, so any thread may answer it.
struct WhyQuestion {
    FieldProbe probe;
    history::Position upTo;
    std::vector<Stretch> stretches;

    /// The first tick that can be searched.
    Tick earliest() const { return stretches.empty() ? upTo.tick : stretches.back().from; }
};

/// About what happened before a position of the current branch, such as the playhead's. For the change before another,
/// give `history.branch().startOf(change.tick)`. Fails for a bad path, and where no past can be played again.
Result<WhyQuestion> whyQuestion(const history::History& history, std::string_view path, history::Position upTo);

struct FieldChange : WatchedTick {
    Tick tick;
    TickToWatch again; ///< For `watchTick`.

    /// The one that gave the field its value. There always is one.
    const FieldWrite& lastWrite() const { return writes.back(); }
};

/// Is told how many ticks have been searched, and of how many at most. Called on the searching thread.
using OnSearchProgress = std::function<void(Ticks done, Ticks total)>;

/// The last `count` ticks in which the field changed, the latest first; fewer if there are no more, or it is stopped.
Result<std::vector<FieldChange>> findLastChanges(const WhyQuestion& question, std::size_t count,
                                                 const std::stop_token& stop = {},
                                                 const OnSearchProgress& onProgress = {});

/// Nothing if the field has never changed, or if it is stopped.
Result<std::optional<FieldChange>> findLastChange(const WhyQuestion& question, const std::stop_token& stop = {},
                                                  const OnSearchProgress& onProgress = {});

} // namespace steading::analysis
