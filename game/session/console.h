// Runs scripts inside a session, a slice at each update: the starting script, and lines typed into the console.
#pragma once

#include "game/base/message.h"
#include "game/script/play.h"
#include "game/session/time_control.h"

#include <deque>

namespace steading::session {

class Console : private script::ScriptHost {
public:
    /// Takes the play's script, and after it runs `ticksAfter` more. `onLoaded` is called when a script has replaced
    /// the game.
    Console(script::Play& play, Ticks ticksAfter, TimeControl& time, NotificationQueue& notifications,
            std::function<void()> onLoaded);

    bool running() const { return !m_runs.empty(); }

    /// Typed lines wait as fast as they can; the starting script waits at the game's speed, to be watched.
    void submit(const std::string& text);
    void stop();

    /// Steps until the update's ticks or time are used up, or a step must wait for something else.
    void update(WallClock::time_point deadline);

    /// A screenshot's file, once, so that the session can send it with a frame of this tick.
    std::optional<std::string> takeWantedScreenshot() { return std::exchange(m_wantedScreenshot, std::nullopt); }
    void screenshotTaken(const Message& error);

    /// Why the starting script ended early, if it did.
    const std::optional<play::Stop>& failure() const { return m_failure; }

private:
    struct Run {
        script::ScriptRun script;
        bool typed = false;
    };

    void finishRun();
    void fail(const play::Stop& stop);

    void seek(play::Game& game) override;
    void loaded(play::Game& game) override;
    void moveCamera(const protocol::MoveCamera& camera) override;
    void setSpeed(std::int32_t speed) override;
    Result<void, play::Stop> screenshot(play::Game& game, const std::string& file) override;
    void print(const Message& lines) override;

    script::Play* m_play;
    Ticks m_ticksAfter;
    TimeControl* m_time;
    NotificationQueue* m_notifications;
    std::function<void()> m_onLoaded;
    std::deque<Run> m_runs;
    std::optional<std::string> m_wantedScreenshot;
    bool m_awaitingScreenshot = false;
    std::optional<play::Stop> m_failure;
};

} // namespace steading::session
