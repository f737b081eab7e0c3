// Moves the playhead as the interface asks, a slice at each update: playing either way, stepping, seeking, searching.
// The wall clock decides only how much is done in one update, never what the ticks hold.
#pragma once

#include "game/runtime/game.h"
#include "game/runtime/session/outbox.h"
#include "game/runtime/session/probe.h"
#include "game/runtime/side_runs/side_run.h"

namespace steading::runtime {

using WallClock = std::chrono::steady_clock;

constexpr WallClock::duration updatePeriod =
    std::chrono::nanoseconds(std::chrono::seconds(1)) / protocol::updatesPerSecond;

class Transport {
public:
    Transport(Game& game, Outbox& outbox, bool paused) : m_game(&game), m_outbox(&outbox), m_paused(paused) {}

    std::int32_t speed() const { return m_speed; }
    void setSpeed(std::int32_t speed);

    /// Each of these first cancels whatever is under way.
    void pause();
    void play(protocol::Direction direction);
    void step(protocol::Step step);
    void seek(Tick tick);
    void runUntil(const protocol::RunUntil& request);

    void pauseAfterErrand() { m_paused = true; }

    /// Runs so many ticks as fast as it can, and then goes on as before.
    void rush(Ticks ticks);

    /// Takes over a seek that has been begun on the history.
    void followSeek();

    /// Stays where a seek, a rush or a search has got to.
    void cancel();

    /// Goes on with a seek, a rush or a search. False if there is none.
    bool continueErrand(WallClock::time_point deadline);
    /// One update's ticks at the chosen speed, unless it is paused. It pauses when a scenario or the town ends.
    void playOn(WallClock::time_point deadline);
    /// After urgent news a great speed holds back for a moment, or months would pass before the window could pause.
    void heed(const Event& event);

    bool onErrand() const { return seeking() || m_rush || m_search; }
    bool seeking() const { return m_game->history().seekTarget().has_value(); }
    bool still() const { return m_paused && !onErrand(); }
    bool mayGoBack() const { return !onErrand() && (m_paused || m_direction == protocol::Direction::Backward); }
    /// Rises with every seek, after which nothing on the screen should glide.
    std::uint64_t jumps() const { return m_jumps; }
    void noteJump() { ++m_jumps; }

    /// Fills in the speed, the direction and the progress.
    void describe(protocol::PlayReport& report) const;

private:
    struct Rush {
        Tick from;
        Tick to;
        std::optional<Probe> probe;
    };
    struct BackwardSearch {
        Tick from;
        std::shared_ptr<std::atomic<Tick>> reached;
        std::future<Result<std::optional<Tick>>> found;
    };

    void playForward(WallClock::time_point deadline);
    void beginSeek(Tick tick);
    void continueSeek(WallClock::time_point deadline);
    void continueRush(WallClock::time_point deadline);
    void beginSearch(Probe probe);
    void continueSearch();
    void measureRate(Ticks ticks);
    std::optional<double> progress() const;

    Game* m_game;
    Outbox* m_outbox;
    std::int32_t m_speed = 1;
    bool m_paused;
    protocol::Direction m_direction = protocol::Direction::Forward;
    int m_slowUpdates = 0; ///< Still to come, after urgent news.
    Tick m_seekFrom;
    std::uint64_t m_jumps = 0;
    std::optional<Rush> m_rush;
    std::optional<BackwardSearch> m_search;
    SideRun m_searcher;

    std::optional<WallClock::time_point> m_measuringSince;
    Ticks m_measuredTicks = 0;
    std::optional<double> m_ticksPerSecond;
};

} // namespace steading::runtime
