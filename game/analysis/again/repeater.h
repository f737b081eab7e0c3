// Plays the updates of one moment any number of times, each time from the same world with the same caches, and as the
// game played them: with their orders, the steward's thinking, the keeping of history and whatever presents them.
#pragma once

#include "game/history/playback.h"
#include "game/profile/again/rerun.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"

#include <functional>

namespace steading::play {
class Game;
}

namespace steading::analysis {

struct RepeatedMoment {
    profile::Rerun rerun;
    World start;                        ///< At the first tick, or a little before it.
    std::vector<history::Order> orders; ///< From `start` on.
    bool keepsPast = false;
};

/// The part of an update that follows its ticks. The command line has none.
struct Presenter {
    std::function<void(const play::Game&)> prepare; ///< Before the first tick, and not measured.
    std::function<void(const play::Game&)> present;
};

struct TimedRun {
    profile::RunTime time;
    profile::Counts counts;
    std::vector<profile::Cost> phases;
    std::vector<std::uint32_t> routeTablesBuilt;
};

/// For its cost alone: what it thought of is in the log already.
void letStewardThink(const World& world, const profile::Moment& manner);

/// The orders of one tick, with the steward's thinking before its own.
void giveOrders(play::Game& game, std::span<const history::Order> orders, const profile::Moment& manner);

/// A game to give them to.
play::Game gameFor(World world, const profile::Moment& manner, bool keepsPast);

/// Records the thread that makes it, in place of any other recorder.
class Repeater {
public:
    /// The moment must outlive it, and may change between runs.
    Repeater(const RepeatedMoment& moment, Presenter presenter, std::stop_token stop);

    /// What is done just round the measured part.
    struct Probe {
        std::function<void()> begin;
        std::function<void(Tick)> beforeTick;
        std::function<void()> end;
    };

    /// If it is stopped, the figures mean nothing.
    TimedRun run(const Probe& probe = {});

private:
    void playUpdates(play::Game& game, const Probe& probe) const;
    [[nodiscard]] TimedRun lastRun() const;

    const RepeatedMoment& m_moment;
    Presenter m_presenter;
    std::stop_token m_stop;
    World m_world; ///< Kept for its memory, which is then as large and as warm as the game's was.
    profile::Recording m_recording{{.iterationsPerTrack = 1, .zoneBytes = 0}};
    profile::Recorder m_recorder{m_recording, "run again"};
};

} // namespace steading::analysis
