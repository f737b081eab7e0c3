// A run with no window, from its options to its output. `run` is just this; capture and bench bring a host of their
// own.
#pragma once

#include "app/cli/subcommand.h"
#include "game/script/play.h"

namespace steading::cli {

/// What a subcommand prints after the run: fields to add to the summary's JSON, or else text to follow its lines.
struct Output {
    play::Json& json;
    std::string& text;
};

class PlayHost : public script::ScriptHost {
public:
    /// To be checked with those of play, before the game starts.
    virtual script::CommandFiles files() const { return {}; }

    /// Once the game has started and the script has been read, before any of it runs.
    virtual Result<void, Stop> begin(play::Game& /*game*/) { return {}; }

    /// After the script and the further ticks, unless they failed. After CheckFailed, the output is still printed.
    virtual Result<void, Stop> end(play::Game& /*game*/, const Output& /*output*/) { return {}; }

    /// In place of `end`, after a failure or an interrupt: writes the host's files as far as the run has come.
    virtual Result<void, Stop> endEarly(play::Game& /*game*/) { return {}; }

    /// Shows progress on a terminal, and makes an update of every ten ticks while a profile is being recorded.
    void advance(play::Game& game, Ticks ticks) override;
    void loaded(play::Game& game) override;
};

/// Unless the calling thread is being profiled already, --profile records it. Writes the files of --save and --record,
/// also after a failure or an interrupt, whose replay is the one most wanted. Prints the output, and any failure.
ExitStatus play(const play::PlayOptions& options, PlayHost& host);

} // namespace steading::cli
