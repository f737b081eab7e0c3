// A run from its options to its files: the steps that every subcommand and the window share.
#pragma once

#include "game/script/play_files.h"
#include "game/script/script_run.h"

namespace steading::script {

enum class Frontend : std::uint8_t {
    Headless, ///< History is kept only where the options or the script need it.
    Window,
};

struct Play {
    play::Game game;
    Script script; ///< Read and checked in full; empty without --script.
    std::vector<play::Mark> marks;
};

/// Checks every file that the run will write, starts the game, and reads the script without running it.
Result<Play, play::Stop> openPlay(const play::PlayOptions& options, Frontend frontend = Frontend::Headless,
                                  const play::OnProgress& onProgress = {}, CommandFiles command = {});

/// The script, and then, unless it quit, the further ticks. An interrupt ends them early, and is no failure.
Result<void, play::Stop> runPlay(Play& play, const play::PlayOptions& options, ScriptHost& host);

/// Those of --save and --record, each whether or not the other can be written. One that would replace an input with
/// another game is written beside it instead. `loaded` is the script's. After an interrupt it fails in any case, and
/// says at which tick.
Result<void, play::Stop> writePlayFiles(const play::Game& game, const play::PlayOptions& options,
                                        std::vector<std::string> loaded = {});

/// Each failure, and the worst of their statuses.
Result<void, play::Stop> allOf(std::initializer_list<Result<void, play::Stop>> outcomes);

} // namespace steading::script
