// When did it become certain? From moments of the past, plays on under other luck and with no more orders, and counts
// the runs in which something comes to pass. The answer depends on the question alone, never on the threads.
#pragma once

#include "game/history/playback.h"
#include "game/play/game.h"

#include <functional>
#include <stop_token>

namespace steading::analysis {

struct OddsPoint {
    Tick tick;
    std::uint32_t hits = 0;
    std::uint32_t runs = 0;

    double chance() const { return static_cast<double>(hits) / runs; }
};

struct OddsQuestion {
    conditions::Condition of;
    Ticks within = 0;
    Ticks every = 1;
    std::uint32_t runs = 1;
    Tick from;            ///< The first moment, which must not lie before the excerpt's start.
    Tick to;              ///< No moment lies after it.
    bool steward = false; ///< It goes on giving orders.
    unsigned threads = 0; ///< 0 means every core.
};

/// Each is called on any of the threads, but never two at once. Points come in the order of their ticks.
struct OddsListener {
    std::function<void(const OddsPoint&)> onPoint;
    std::function<void(std::int64_t runsDone, std::int64_t runs)> onProgress; ///< Also while a run is under way.
};

/// Each moment is the start of its tick, before its orders. Once stopped, it gives the points that it has finished.
Result<std::vector<OddsPoint>> odds(history::Excerpt excerpt, const play::Backdrop& backdrop,
                                    const OddsQuestion& question, const std::stop_token& stop = {},
                                    const OddsListener& listener = {});

} // namespace steading::analysis
