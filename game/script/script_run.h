// Runs a script one step at a time, so that a window can stay live through it.
#pragma once

#include "game/play/summary.h"
#include "game/script/script.h"
#include "game/script/script_host.h"

namespace steading::script {

class ScriptRun {
public:
    explicit ScriptRun(Script script) : m_script(std::move(script)) {}

    bool finished() const { return m_quit || m_next == m_script.steps.size(); }
    bool quit() const { return m_quit; }
    /// Whether the next step is a wait, or the rest of one.
    bool waiting() const;

    /// Does the next step, or at most `mostTicks` of a wait. A Stop names the file and the line.
    Result<void, play::Stop> step(play::Game& game, std::vector<play::Mark>& marks, ScriptHost& host,
                                  Ticks mostTicks = std::numeric_limits<Ticks>::max());

    /// Puts the file and the line of the last step before a message.
    play::Stop atLastStep(play::Stop stop) const;

private:
    Script m_script;
    std::size_t m_next = 0;
    std::optional<conditions::Condition> m_awaited; ///< By the wait that is under way.
    int m_line = 0;
    bool m_quit = false;
};

} // namespace steading::script
