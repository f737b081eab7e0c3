// Brings a world to a moment with its caches as the game had them, so that the same work is done there again.
//
// Most caches are filled by playing up to the moment. Route tables last far longer than that, so all are built, and
// those that the profile saw being built are dropped.
#pragma once

#include "game/analysis/again/repeater.h"

namespace steading::analysis {

/// Of a long work, from 0 to 1.
using OnShareDone = std::function<void(double)>;

/// The tick from which to play up to the moment.
Tick warmingStart(const profile::Rerun& rerun);

/// The excerpt should begin by `warmingStart`. Fails if it does not hold the moment, or is stopped.
Result<RepeatedMoment> warmUpTo(const history::Excerpt& excerpt, profile::Rerun rerun, const std::stop_token& stop = {},
                                const OnShareDone& onProgress = {});

/// The world at the start of the moment's first tick.
World worldAtFirstTick(RepeatedMoment moment);

} // namespace steading::analysis
