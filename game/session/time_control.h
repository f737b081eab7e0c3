// Moves the playhead as the interface asks, a slice at each update: playing either way, stepping, seeking, searching.
// The wall clock decides only how much is done in one update, never what the ticks hold.
#pragma once

#include "game/analysis/side_run.h"
#include "game/play/game.h"
#include "game/session/drawn_frames.h"
#include "game/session/requests/reply.h"
#include "game/session/stop_condition.h"

namespace steading::session {

using WallClock = std::chrono::steady_clock;

constexpr WallClock::duration updatePeriod =
    std::chrono::nanoseconds(std::chrono::seconds(1)) / protocol::updatesPerSecond;

class TimeControl {
public:
    TimeControl(play::Game& game, NotificationQueue& notifications, bool paused)
        : m_game(&game), m_notifications(&notifications), m_paused(paused)
    {
    }

    std::int32_t speed() const { return m_speed; }
    void setSpeed(std::int32_t speed);

    /// Each of these first cancels whatever is under way.
    void pause();
    void play(protocol::Direction direction);
    Result<> step(protocol::Step step);
    Result<> seek(Tick tick);
    void runUntil(const protocol::RunUntil& request, const Reply& reply);

    DrawnFrames& drawnFrames() { return m_drawnFrames; }

    /// Lets a seek, a fast-forward or a search finish first.
    void pauseWhenDone() { m_paused = true; }

    /// Runs so many ticks as fast as it can, and then goes on as before.
    void fastForward(Ticks ticks);

    /// Takes over a seek that has been begun on the history.
    void followSeek();

    /// Stays where a seek, a fast-forward or a search has got to. The request of a search is cancelled.
    void cancel();

    /// Goes on with a seek, a fast-forward or a search. False if there is none.
    bool continueWork(WallClock::time_point deadline);
    /// One update's ticks at the chosen speed, unless it is paused. It pauses when a scenario or the town ends.
    void playOn(WallClock::time_point deadline);
    /// After an urgent event a high speed is lowered for a moment. Otherwise months would pass before the window could
    /// pause.
    void slowDownFor(const Event& event);

    /// Whether a seek, a fast-forward or a search is under way.
    bool busy() const { return seeking() || m_fastForward || m_search; }
    bool seeking() const { return m_game->history().seekTarget().has_value(); }
    bool still() const { return m_paused && !busy(); }
    bool mayGoBack() const { return !busy() && (m_paused || m_direction == protocol::Direction::Backward); }
    /// Rises with every seek, after which nothing on the screen should glide.
    std::uint64_t jumps() const { return m_jumps; }
    void noteJump() { ++m_jumps; }

    /// Fills in the speed, the direction and the progress.
    void describe(protocol::PlayReport& report) const;

private:
    struct ForwardSearch {
        StopCondition condition;
        Reply reply;
    };
    struct FastForward {
        Tick from;
        Tick to;
        std::optional<ForwardSearch> search;
    };
    struct BackwardSearch {
        Tick from;
        std::shared_ptr<std::atomic<Tick>> reached;
        std::future<Result<std::optional<Tick>>> found;
        Reply reply;
        protocol::SearchFind what = protocol::SearchFind::Change;
    };

    void playForward(WallClock::time_point deadline);
    Result<> beginSeek(Tick tick);
    Result<> beginSeek(history::Position target);
    void continueSeek(WallClock::time_point deadline);
    void continueFastForward(WallClock::time_point deadline);
    void beginSearch(StopCondition condition, const Reply& reply);
    void continueSearch();
    bool searchWasCancelled() const;
    void measureRate(Ticks ticks);
    std::optional<double> progress() const;

    play::Game* m_game;
    NotificationQueue* m_notifications;
    std::int32_t m_speed = 1;
    bool m_paused;
    protocol::Direction m_direction = protocol::Direction::Forward;
    int m_slowUpdates = 0; ///< Still to come, after an urgent event.
    DrawnFrames m_drawnFrames;
    Tick m_seekFrom;
    std::uint64_t m_jumps = 0;
    std::optional<FastForward> m_fastForward;
    std::optional<BackwardSearch> m_search;
    analysis::SideRun m_searcher;

    std::optional<WallClock::time_point> m_measuringSince;
    Ticks m_measuredTicks = 0;
    std::optional<double> m_ticksPerSecond;
};

} // namespace steading::session
