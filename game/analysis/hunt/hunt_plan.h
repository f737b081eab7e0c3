// What a hunt does with each seed, and what comes of it.
#pragma once

#include "game/history/position.h"
#include "game/protocol/files.h"
#include "game/script/script_source.h"

#include <atomic>

namespace steading::analysis {

struct HuntPlan {
    /// Each seed founds its own town. One that is loaded or a scenario's is given other luck by it instead.
    protocol::StartOptions start;
    script::ScriptSource setup; ///< It runs before the hunt proper, and is never shrunk.
    Ticks ticks = 0;
    std::vector<std::string> always;
    bool steward = false;
    bool randomOrders = false;
    bool staging = true; ///< Whether random orders may also stage things.
    bool check = false;
    bool checkSaves = false;
    std::size_t mostTrials = 0;     ///< Of shrinking one find.
    std::uint32_t hangSeconds = 60; ///< The processor time after which one order or tick counts as never ending.
};

STEADING_ENUM(SeedOutcome, Passed, Failed, Crashed, Interrupted,
              BadInput); // the plan is at fault, and not the seed

/// It is passed between processes.
struct SeedResult {
    std::uint64_t seed = 0;
    SeedOutcome outcome = SeedOutcome::Passed;
    Tick tick; ///< At which the run ended.
    std::string message;

    std::string script;
    Tick scriptTick; ///< At which the script fails.
    std::uint32_t ordersAtFirst = 0;
    std::uint32_t orders = 0;
    bool isLeast = false; ///< No single order can be left out of the script.

    bool isAFind() const { return outcome == SeedOutcome::Failed || outcome == SeedOutcome::Crashed; }
};
STEADING_DESCRIBE(SeedResult, seed, outcome, tick, message, script, scriptTick, ordersAtFirst, orders, isLeast);

/// Shared between the hunt and the process that plays one seed, so it tells how far that came even after a crash.
struct SeedProgress {
    std::atomic<bool> stop = false;
    std::atomic<Ticks> ticks = 0; ///< Played after the setup, and not in shrinking.
    std::atomic<bool> shrinking = false;
    std::atomic<Tick> now;
    std::atomic<std::uint64_t> step = 0; ///< The order, tick or check under way, from 1; or 0 during the setup.
};

} // namespace steading::analysis
