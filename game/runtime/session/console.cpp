#include "game/runtime/session/console.h"

#include "game/runtime/outputs/output_kind.h"

#include <fmt/format.h>

namespace steading::runtime {
namespace {

/// Ticks of a wait between two looks at the clock.
constexpr Ticks scriptSlice = 10;

} // namespace

Console::Console(Play& play, Ticks ticksAfter, Transport& transport, Outbox& outbox, std::function<void()> onLoaded)
    : m_play(&play), m_ticksAfter(ticksAfter), m_transport(&transport), m_outbox(&outbox),
      m_onLoaded(std::move(onLoaded))
{
    if (!play.script.steps.empty())
        m_runs.push_back({ScriptRun(play.script), false});
    else if (ticksAfter > 0)
        transport.rush(ticksAfter);
}

void Console::submit(const std::string& text)
{
    const auto source = splitScript(text, "");
    auto script = source ? parseScript(*source, m_play->game.world()) : source.error();
    if (!script) {
        m_outbox->post(protocol::ConsoleLine{script.error().message, true});
        return;
    }
    script->loaded = m_play->script.loaded;
    m_runs.push_back({ScriptRun(std::move(*script)), true});
}

void Console::stop()
{
    if (!running())
        return;
    m_runs.clear();
    m_awaitingScreenshot = false;
    m_transport->pause();
    print(fmt::format("stopped at tick {}", m_play->game.now().value));
}

void Console::update(WallClock::time_point deadline)
{
    Game& game = m_play->game;
    Ticks waited = 0;
    while (running() && !m_awaitingScreenshot && !m_transport->onErrand()) {
        Run& run = m_runs.front();
        if (run.script.finished()) {
            finishRun();
            continue;
        }
        const Ticks allowed = run.typed ? scriptSlice : std::min(scriptSlice, m_transport->speed() - waited);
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
        m_transport->pause();
        m_outbox->post(protocol::Quit{});
        return;
    }
    if (run.typed)
        print(fmt::format("done, at tick {}", m_play->game.now().value));
    else if (m_ticksAfter > 0)
        m_transport->rush(m_ticksAfter);
    m_runs.pop_front();
}

void Console::fail(const Stop& stop)
{
    const bool typed = m_runs.front().typed;
    m_runs.clear();
    m_outbox->post(protocol::ConsoleLine{stop.message, true});
    if (typed)
        return;
    m_failure = stop;
    m_transport->pause();
    m_outbox->post(protocol::Quit{});
}

void Console::screenshotTaken(const std::string& error)
{
    if (std::exchange(m_awaitingScreenshot, false) && !error.empty())
        fail(m_runs.front().script.atLastStep({ExitStatus::BadInput, error}));
}

void Console::seek(Game& /*game*/)
{
    m_transport->followSeek();
}

void Console::loaded(Game& /*game*/)
{
    m_onLoaded();
}

void Console::moveCamera(const protocol::MoveCamera& camera)
{
    m_outbox->post(camera);
}

void Console::setSpeed(std::int32_t speed)
{
    if (speed == 0)
        m_transport->pause();
    else
        m_transport->setSpeed(speed);
}

Result<void, Stop> Console::screenshot(Game& /*game*/, const std::string& file)
{
    if (const auto replaceable = checkReplaceable(file, OutputKind::Picture); !replaceable)
        return Stop{ExitStatus::BadInput, replaceable.error().message};
    m_wantedScreenshot = file;
    m_awaitingScreenshot = true;
    return {};
}

void Console::print(const std::string& text)
{
    m_outbox->post(protocol::ConsoleLine{text.substr(0, text.find_last_not_of('\n') + 1), false});
}

} // namespace steading::runtime
