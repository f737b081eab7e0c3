#include "game/session/console.h"

#include "game/play/files/output_kind.h"

namespace steading::session {
namespace {

/// Ticks of a wait between two looks at the clock.
constexpr Ticks scriptSlice = 10;

} // namespace

Console::Console(script::Play& play, Ticks ticksAfter, TimeControl& time, NotificationQueue& notifications,
                 std::function<void()> onLoaded)
    : m_play(&play), m_ticksAfter(ticksAfter), m_time(&time), m_notifications(&notifications),
      m_onLoaded(std::move(onLoaded))
{
    if (!play.script.steps.empty())
        m_runs.push_back({script::ScriptRun(play.script), false});
    else if (ticksAfter > 0)
        time.fastForward(ticksAfter);
}

void Console::submit(const std::string& text)
{
    const auto source = script::splitScript(text, "");
    auto script = source ? script::parseScript(*source, m_play->game.world()) : source.error();
    if (!script) {
        m_notifications->post(protocol::ConsoleLine{script.error(), true});
        return;
    }
    script->loaded = m_play->script.loaded;
    m_runs.push_back({script::ScriptRun(std::move(*script)), true});
}

void Console::stop()
{
    if (!running())
        return;
    m_runs.clear();
    m_awaitingScreenshot = false;
    m_time->pause();
    print(Message{"stopped at tick %1", m_play->game.now().value});
}

void Console::update(WallClock::time_point deadline)
{
    play::Game& game = m_play->game;
    Ticks waited = 0;
    while (running() && !m_awaitingScreenshot && !m_time->busy()) {
        Run& run = m_runs.front();
        if (run.script.finished()) {
            finishRun();
            continue;
        }
        const Ticks allowed = run.typed ? scriptSlice : std::min(scriptSlice, m_time->speed() - waited);
        if (run.script.waiting() && (allowed <= 0 || (waited > 0 && WallClock::now() >= deadline)))
            return;
        const Tick before = game.now();
        const bool waiting = run.script.waiting();
        if (const auto stepped = run.script.step(game, m_play->marks, *this, allowed); !stepped)
            fail(stepped.error());
        waited += waiting ? game.now() - before : 0;
    }
}

void Console::finishRun()
{
    const Run& run = m_runs.front();
    if (run.script.quit()) {
        m_runs.clear();
        // Nothing may move between here and the summary.
        m_time->pause();
        m_notifications->post(protocol::Quit{});
        return;
    }
    if (run.typed)
        print(Message{"done, at tick %1", m_play->game.now().value});
    else if (m_ticksAfter > 0)
        m_time->fastForward(m_ticksAfter);
    m_runs.pop_front();
}

void Console::fail(const play::Stop& stop)
{
    const bool typed = m_runs.front().typed;
    m_runs.clear();
    m_notifications->post(protocol::ConsoleLine{stop.message, true});
    if (typed)
        return;
    m_failure = stop;
    m_time->pause();
    m_notifications->post(protocol::Quit{});
}

void Console::screenshotTaken(const Message& error)
{
    if (std::exchange(m_awaitingScreenshot, false) && !error.empty())
        fail(m_runs.front().script.atLastStep({play::ExitStatus::BadInput, error}));
}

void Console::seek(play::Game& /*game*/)
{
    m_time->followSeek();
}

void Console::loaded(play::Game& /*game*/)
{
    m_onLoaded();
}

void Console::moveCamera(const protocol::MoveCamera& camera)
{
    m_notifications->post(camera);
}

void Console::setSpeed(std::int32_t speed)
{
    if (speed == 0)
        m_time->pause();
    else
        m_time->setSpeed(speed);
}

Result<void, play::Stop> Console::screenshot(play::Game& /*game*/, const std::string& file)
{
    if (const auto replaceable = play::checkReplaceable(file, play::OutputKind::Picture); !replaceable)
        return play::Stop{play::ExitStatus::BadInput, replaceable.error()};
    m_wantedScreenshot = file;
    m_awaitingScreenshot = true;
    return {};
}

void Console::print(const Message& lines)
{
    m_notifications->post(protocol::ConsoleLine{lines, false});
}

} // namespace steading::session
