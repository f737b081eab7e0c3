// A citizen's jobs and the reasons for each. The simulation keeps none of this, so the ticks are played again.
#pragma once

#include "game/history/playback.h"
#include "game/protocol/testing/testing.h"

namespace steading::analysis {

/// The decisions made from one tick up to, but not in, another.
protocol::JobsAnswer jobHistory(history::Excerpt excerpt, CitizenId citizen, Tick from, Tick to,
                                const std::stop_token& stop = {});

} // namespace steading::analysis
