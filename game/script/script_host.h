// What a script needs from whatever runs it. As it stands it suits a run with no window; capture, bench and the window
// each override what they do differently.
#pragma once

#include "game/base/message.h"
#include "game/play/game.h"
#include "game/play/options.h"
#include "game/protocol/testing/console.h"

namespace steading::script {

class ScriptHost {
public:
    ScriptHost() = default;
    virtual ~ScriptHost() = default;
    ScriptHost(const ScriptHost&) = delete;
    ScriptHost& operator=(const ScriptHost&) = delete;

    /// Runs exactly this many ticks, or fewer only if the game halts or at an interrupt. Override it to act between
    /// them.
    virtual void advance(play::Game& game, Ticks ticks) { game.advance(ticks); }

    /// A seek has been begun. A host that leaves it unfinished must finish it before the script's next step.
    virtual void seek(play::Game& game);

    /// The game has been replaced by a loaded one.
    virtual void loaded(play::Game& /*game*/) {}

    virtual void moveCamera(const protocol::MoveCamera& /*camera*/) {}
    virtual void setSpeed(std::int32_t /*speed*/) {}
    virtual Result<void, play::Stop> screenshot(play::Game& /*game*/, const std::string& /*file*/) { return {}; }

    /// Writes to standard error, which leaves standard output to the summary, and ends the last line.
    virtual void print(const Message& lines);
};

} // namespace steading::script
